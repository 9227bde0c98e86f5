export const COOKIE_NAMES = [
  'access',
  'refresh',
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

export const DAY = 86_400;
export const YEAR = 365 * DAY;
