import type { Config } from 'bh-shell';
import { BRANDS, BRAND_IDS, type BrandId, brandAt } from './content/brands.js';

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
        return [id, onBrandHost ? { baseUrl: brandOrigin(id, url), hosts: [host] } : {}];
      }),
    ),
    weChat: 'https://wechat.bramwell-hale.example/',
    appBanner: '000000000',
    platformId: 'demo',
    consent: { clear: { C0002: ['demo_analytics'] } },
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
