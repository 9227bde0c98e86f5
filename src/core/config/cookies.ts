import { keyed, matching, shape } from './rules.js';
import { hostRule } from './value-rules.js';

export const COOKIE_NAMES = [
  'access',
  'refresh',
  'signed-in',
  'signed-out',
  'session_id',
  'xm_id',
  'flag_id',
  'site-brand',
  'site-locale',
  'currencyConfig',
  'newsletter-subscribed',
  'banner-dismissed',
  'OptanonConsent',
  'OptanonAlertBoxClosed',
] as const;
export type CookieName = (typeof COOKIE_NAMES)[number];

export interface CookiesConfig {
  /** The cookies' domain. Default: the widest that the browser accepts. */
  domain?: string;
  /** Another name for each cookie to rename. */
  names?: Partial<Record<CookieName, string>>;
}

export const cookiesRule = shape<CookiesConfig>({
  domain: hostRule,
  names: keyed(COOKIE_NAMES, () => matching('a cookie name', /^[\w.-]+$/)),
});
