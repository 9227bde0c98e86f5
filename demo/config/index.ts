import type { Config } from 'bh-shell';
import { BRAND_IDS, brandAt, type BrandId, BRANDS } from '../content/brands.js';
import { byLocale, type Text } from '../content/text.js';
import { CONSENT, US_REGIONS } from './consent.js';
import { MAIN_FOOTER, MENUS } from '../content/menus.js';
import { UHREN } from './uhren.js';
import ARABIC from './arabic.json' with { type: 'json' };
import GERMAN from './german.json' with { type: 'json' };

export const SUGGEST_PATH = '/api/search/suggestions/';

// prettier-ignore
const PASSWORD_HINT: Text = ['Use at least 8 characters.', 'Utilisez au moins 8 caractères.', 'Gebruik minstens 8 tekens.', '请至少使用8个字符。', '請至少使用8個字元。', 'Verwenden Sie mindestens 8 Zeichen.'];

/** A brand's origin, on the scheme and port by which the demo was reached. */
export const brandOrigin = (brand: BrandId, { protocol, port }: URL): string =>
  `${protocol}//${BRANDS[brand].host}${port && `:${port}`}`;

/** The vendors' SDKs need absolute URLs, which no other name in a Host header may supply. */
const LOCAL_HOST = /(^|\.)localhost$|^[\d.]+$|^\[/;

/** The shell's config for a request's address. */
export function siteConfig(url: URL): Config {
  // Under any other name the brands' hosts may be out of reach, so links keep the default: the page's origin.
  const onBrandHost = brandAt(url.hostname) !== undefined;
  const flagService = `${url.origin}/api/flags`;
  // Each open stream holds one of the six connections that a browser allows a host.
  const streamUrl = onBrandHost ? flagService.replace(url.hostname, 'flags.bh.localhost') : flagService;
  return {
    brands: Object.fromEntries(
      BRAND_IDS.map((id) => {
        const { host } = BRANDS[id];
        const address = onBrandHost && { baseUrl: brandOrigin(id, url), hosts: [host] };
        return [
          id,
          { ...(id === 'uhren' && UHREN), ...(id === 'main' && { footer: MAIN_FOOTER }), ...address },
        ];
      }),
    ),
    ...(onBrandHost && { handlerUrl: brandOrigin('main', url) }),
    weChat: 'https://wechat.bramwell-hale.example/',
    appBanner: '000000000',
    platformId: 'demo',
    ...MENUS,
    contentUrl: '/api/content/',
    locales: { de: { tag: 'de-DE', name: 'Deutsch' }, ar: { tag: 'ar-AE', name: 'العربية' } },
    messages: { de: GERMAN, ar: ARABIC },
    endpoints: {
      suggest: SUGGEST_PATH,
      consent: '/api/consent/receipts/',
      resendCode: '/api/token/code/resend/',
    },
    auth: { passwordHint: byLocale(PASSWORD_HINT) },
    consent: brandAt(url.hostname) === 'us' ? { ...CONSENT, regions: US_REGIONS } : CONSENT,
    ...(LOCAL_HOST.test(url.hostname) && {
      flags: { clientId: 'demo', baseUrl: flagService, streamUrl, eventsUrl: flagService },
      errors: {
        dsn: `${url.protocol}//demo@${url.host}/api/errors/1`,
        // An IPv6 address is no domain.
        domains: onBrandHost ? ['bh.localhost'] : [url.hostname].filter((name) => name[0] !== '['),
      },
    }),
  };
}

/** The config inside the script for other sites' pages, where a link or a call with no base URL would be theirs. */
export function builtConfig(url: URL): Config {
  const config = siteConfig(url);
  return { ...config, brands: { ...config.brands, main: { baseUrl: url.origin, ...config.brands?.main } } };
}
