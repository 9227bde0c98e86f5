import { hostRule, keyed, matching, shape } from './rules.js';

export const COOKIE_NAMES = [
  'access',
  'refresh',
  'token-holder',
  'signed-in',
  'signed-out',
  'renewing',
  'session_id',
  'xm_id',
  'flag_id',
  'site-brand',
  'site-locale',
  'currencyConfig',
  'newsletter-subscribed',
  'banner-dismissed',
  'announcement-dismissed',
  'OptanonConsent',
  'OptanonAlertBoxClosed',
] as const;
export type CookieName = (typeof COOKIE_NAMES)[number];

/** Those that make a sign-in. A tab that misses the access token would use the two before it. */
export const LOGIN_COOKIES = ['signed-in', 'refresh', 'access', 'token-holder'] as const;

/** Those that hold a token or name a customer, and so reach no other host unless `cookies.domain` says so. */
export const HOST_COOKIES: CookieName[] = ['access', 'refresh', 'token-holder'];

/** Intercom keeps a customer's conversations open by these for a week, and deletes them only where it is running. */
export const chatCookies = (cookies: Map<string, string>): string[] =>
  [...cookies.keys()].filter((name) => /^intercom-session-[\w-]+$/.test(name));

export interface CookiesConfig {
  /** The domain of every cookie, the login tokens included. Default: tokens stay on their host, and the rest goes on the widest domain. */
  domain?: string;
  /** Another name for each cookie to rename. */
  names?: Partial<Record<CookieName, string>>;
}

export const cookiesRule = shape<CookiesConfig>({
  domain: hostRule,
  names: keyed(COOKIE_NAMES, () => matching('a cookie name', /^[\w.-]+$/)),
});

/** What the `flag_id` cookie may hold. */
export const FLAG_ID = /^[1-9]\d{0,3}$/;
/** The id that all visitors without performance consent share. */
export const SHARED_FLAG_ID = '1';
