import { splitLocale, type Locales } from '../../i18n/locales.js';

/** What decides how a site's paths read. */
export interface PathRules {
  baseUrl: string | undefined;
  locales: Locales;
}

/** A path's locale prefix and page, after any path that the site's base URL has. */
export function splitPage({ baseUrl, locales }: PathRules, path: string): ReturnType<typeof splitLocale> {
  const root = baseUrl?.replace(/^\w+:\/\/[^/]*/, '') ?? '';
  return splitLocale(`${path}/`.startsWith(`${root}/`) ? path.slice(root.length) || '/' : path, locales);
}
