import { cookieDomains } from '../core/cookies/header.js';
import { createMemoryJar } from '../core/cookies/jar.js';
import { type Address, addressOf } from '../core/env/address.js';
import type { Env } from '../core/env/env.js';
import { createShell, type Shell } from '../core/shell.js';
import { withoutSecrets } from '../core/site/login.js';
import { acceptedLanguages, type Locale } from '../i18n/locales.js';
import { cleanPath } from './redirects/paths.js';
import type { Settings } from './settings.js';
import type { Brand } from '../core/config/resolve-brands.js';
import type { ContentCopy } from '../core/foundation/content.js';
import { httpUrl } from '../core/lib/urls.js';

/**
 * A request's address, without an origin: the Host header is the visitor's to choose, so links take theirs
 * from the config, or else are root-relative.
 */
export const addressFrom = ({
  hostname,
  pathname,
  search,
}: Pick<URL, 'hostname' | 'pathname' | 'search'>): Address =>
  addressOf({
    origin: '',
    hostname: /^([\w.-]+|\[[\da-f:.]+\])$/.test(hostname) ? hostname.replace(/\.$/, '') : '',
    pathname: cleanPath(pathname),
    // A snapshot puts the address into the page.
    search: withoutSecrets(search),
  });

const browserOnly = (): never => {
  throw new Error('bh-shell: only a shell in a browser can do this.');
};

/** The browser's shell, over one request. */
export function createRequestShell(
  settings: Pick<Settings, 'config' | 'hosts' | 'warn'>,
  address: Address,
  headers = new Headers(),
  /** The matcher is given by the caller, since React's provider runs this in the browser too. */
  { matchLanguages, now = () => Date.now() }: Partial<Pick<Env, 'matchLanguages' | 'now'>> = {},
): Shell {
  const { config, hosts, warn } = settings;
  const shell = createShell(
    {},
    {
      address: () => address,
      now,
      cookies: {
        ...createMemoryJar(headers.get('Cookie') ?? ''),
        // Only a browser knows the public suffixes, but a domain with a brand at its apex or www is none.
        widestDomain: () =>
          cookieDomains(address.hostname).find((name) => hosts.has(name) || hosts.has(`www.${name}`)) ?? '',
      },
      languages: acceptedLanguages(headers.get('Accept-Language')),
      matchLanguages,
      globalPrivacyControl: headers.get('Sec-GPC') === '1',
      storage: browserOnly,
      fetch: browserOnly,
      navigate: browserOnly,
      pushData: browserOnly,
      emit: browserOnly,
      warn,
      // What waits for the page to load has no work here.
      ready: new Promise(() => undefined),
      signal: new AbortController().signal,
    },
    browserOnly,
  );
  shell.store.set(shell.givenConfig, config);
  return shell;
}

/** A brand's home page in one language. */
export const homeUrl = ({ baseUrl = 'http://page', defaultLocale }: Brand, locale: Locale): URL =>
  new URL(`${baseUrl}${locale === defaultLocale ? '' : `/${locale}`}/`);

/** The shell of a guest at a path of a brand's site, for HTML that all visitors share. */
export function guestShell(settings: Settings, brand: Brand, path: string, copy?: ContentCopy): Shell {
  const { pathname, search } = new URL(`http://page${path}`);
  const hostname = httpUrl(brand.baseUrl)?.hostname ?? '';
  const shell = createRequestShell(settings, addressFrom({ hostname, pathname, search }));
  shell.store.set(shell.content, copy);
  return shell;
}
