import type { Persona } from '../core/auth/state.js';
import { type Consent, hasRegions } from '../core/config/consent.js';
import type { Config } from '../core/config/index.js';
import type { Maintenance } from '../core/config/maintenance.js';
import type { Address } from '../core/env/address.js';
import type { Prefetched } from '../core/handover/prefetched.js';
import { httpUrl } from '../core/lib/urls.js';
import type { Shell } from '../core/shell.js';
import { fallbackLocale } from '../core/site/languages.js';
import { isInSection, splitPage } from '../core/site/links.js';
import type { Site } from '../core/site/site.js';
import { type Direction, isSameLanguage, type Locale } from '../i18n/locales.js';
import { matchLanguages } from './match-languages.js';
import { hostHeaders, publicUrl } from './public-url.js';
import { type Settings, settingsOf } from './settings.js';
import { addressFrom, createRequestShell } from './shell.js';
import { applyKnownContent } from './content.js';

/** Who asks for a page. `user`, `flags` and `region` come with `prefetch`. */
export interface Visit extends Prefetched {
  /** The brand's id. */
  brand: string;
  /** The page's locale: its URL prefix, else the brand's default. */
  locale: Locale;
  /** For `<html lang>`: the locale's id, or its tag where the id, such as `cz`, is not that of its language. */
  lang: string;
  /** Which way the page's locale is written, for `<html dir>`. */
  dir: Direction;
  /** The page's locale, but with `site-locale`, then Accept-Language, before the brand's default. */
  preferredLocale: Locale;
  persona: Persona;
  consent: Consent;
  maintenance: Maintenance;
  /** For the reply that shows this visit: `Vary`, and `Cache-Control: private` once it is personal. */
  headers: Record<string, string>;
}

export const PRIVATE = { 'Cache-Control': 'private, no-cache' };

interface VisitContext {
  shell: Shell;
  request: Request;
  settings: Settings;
}

// A symbol survives a spread, and stays out of JSON.
const CONTEXT = Symbol('context');

export function contextOf(visit: Visit): VisitContext {
  const context = (visit as { [CONTEXT]?: VisitContext } | undefined)?.[CONTEXT];
  if (!context) throw new TypeError('bh-shell: expected a visit from resolveVisit(request, config).');
  return context;
}

/** The login page has no prefix, so it speaks the language of the page that it leads back to. */
function loginLocale(site: Site, { path, search }: Address): Locale | undefined {
  if (!isInSection(site, 'login', path)) return undefined;
  const next = httpUrl(new URLSearchParams(search).get('next'), 'http://page');
  return splitPage(site, next?.pathname ?? '').locale;
}

/** Reads a request with the code that reads a page in the browser. It makes no call. */
export function resolveVisit(request: Request, config: Config): Visit {
  const settings = settingsOf(config);
  return visitAt(publicUrl(request, settings), request, settings);
}

/** The visit that a request's sender makes to this address. */
export function visitAt(url: URL, request: Request, settings: Settings): Visit {
  const address = addressFrom(url);
  const shell = createRequestShell(settings, address, request.headers, { matchLanguages });
  const { store, page } = shell;
  // A site that sets regions has the shell as its consent tool, so another tool's defaults do not count.
  store.set(shell.consent.owned, hasRegions(settings.config.consent));
  applyKnownContent(shell);
  const preferred = store.get(page.site);
  // As `<html lang>` does in the browser, this outranks the visitor's languages: an address has one language.
  store.set(page.address, {
    ...address,
    lang: loginLocale(preferred, address) ?? fallbackLocale(preferred.brand),
  });
  const persona = store.get(shell.auth.persona);
  const { locale: prefix, path } = splitPage(preferred, address.path);
  const { locale, tag, dir } = store.get(page.site);
  // A prefix outranks the visitor's languages, in `preferredLocale` too.
  const vary = [
    ...(prefix ? [] : ['Accept-Language']),
    'Cookie',
    'Sec-GPC',
    ...hostHeaders(request, settings),
  ];
  // Only its `Referer` spared this visit the redirect to its language, which the next one must get.
  const wasSpared = !prefix && path === '/' && preferred.brand.hasLanguageMenu && preferred.locale !== locale;
  const visit: Visit = {
    brand: preferred.brand.id,
    locale,
    lang: isSameLanguage(locale, tag) ? locale : tag,
    dir,
    preferredLocale: preferred.locale,
    persona,
    consent: store.get(shell.consent.groups),
    maintenance: store.get(shell.maintenance),
    headers: { Vary: vary.join(', '), ...((persona === 'logged-in' || wasSpared) && PRIVATE) },
  };
  return Object.assign(visit, { [CONTEXT]: { shell, request, settings } });
}
