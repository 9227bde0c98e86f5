export type { RedirectsConfig } from '../core/config/redirects.js';
export type { Config } from '../core/config/types.js';
export { LOCALES } from '../i18n/locales.js';
