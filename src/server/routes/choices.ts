// Sets the visitor's choices again. Safari deletes the cookies that a script wrote after a week, but not a server's.
import { secondsToKeep } from '../../core/config/consent.js';
import { parseConsentCookie } from '../../core/consent/cookie.js';
import { allowedDomains, COOKIE_LIMIT, serializeCookie, YEAR } from '../../core/cookies/header.js';
import { cookieName } from '../../core/cookies/state.js';
import { currencyCode, parseCurrencyConfig } from '../../core/currency/cookie.js';
import { CHOICE_COOKIES, type ChoiceCookie } from '../../core/http/handler.lazy.js';
import { attempt, isOneOf, isRecord } from '../../core/lib/values.js';
import { SUBSCRIBED_LIFETIME } from '../../core/newsletter/state.js';
import { hostNameOf } from '../public-url.js';
import type { Settings } from '../settings.js';
import { refusal } from './replies.js';

/** The characters that a cookie's value may have. None of them can end it, or start an attribute. */
const COOKIE_VALUE = /^[!#-+\--:<-[\]-~]+$/;

const timeOf = (value: unknown): number =>
  attempt(() => Date.parse(decodeURIComponent(String(value)))) ?? NaN;

const CHECKS: Record<ChoiceCookie, (value: string, settings: Settings) => unknown> = {
  OptanonConsent(value) {
    const { groups, services } = parseConsentCookie(value);
    return groups ?? services.length;
  },
  OptanonAlertBoxClosed: timeOf,
  currencyConfig: (value) => currencyCode(parseCurrencyConfig(value).userSelectedCurrency),
  'site-locale': (value, { locales }) => locales.has(value),
  'newsletter-subscribed': (value) => value === 'true',
  'banner-dismissed': (value) => value === 'true',
  'announcement-dismissed': (value) => /^\w+(\.\w+)*$/.test(value),
};

/** A consent lasts from its decision, however often it is set. */
function lifetimeOf(name: ChoiceCookie, cookies: Record<string, unknown>, { config }: Settings): number {
  if (name === 'newsletter-subscribed') return SUBSCRIBED_LIFETIME;
  if (!name.startsWith('Optanon')) return YEAR;
  const closedAt = timeOf(cookies.OptanonAlertBoxClosed) || 0;
  const serviceTimes = parseConsentCookie(String(cookies[name])).services.map(({ time }) => time);
  const age = Math.floor((Date.now() - Math.max(closedAt, ...serviceTimes)) / 1000);
  return secondsToKeep(config.consent) - Math.max(0, age);
}

/** `domain` comes from the browser, which alone knows the public suffixes. */
export function serveChoices(
  { cookies, domain }: Record<string, unknown>,
  url: URL,
  settings: Settings,
): Response {
  const { config } = settings;
  const domains = allowedDomains(hostNameOf(url), config.cookies?.domain);
  if (!isRecord(cookies) || !isOneOf(['', ...domains], domain))
    return refusal(400, 'Expected "cookies", and a "domain" that this host is under.');

  const scope = { domain, secure: !!config.handlerUrl?.startsWith('https:') };
  const headers = new Headers();
  for (const name of CHOICE_COOKIES) {
    const [value, maxAge] = [cookies[name], lifetimeOf(name, cookies, settings)];
    const fits = typeof value === 'string' && value.length < COOKIE_LIMIT && COOKIE_VALUE.test(value);
    if (fits && maxAge > 0 && CHECKS[name](value, settings))
      headers.append('Set-Cookie', serializeCookie(cookieName(config, name), value, maxAge, scope));
  }
  return new Response(null, { status: 204, headers });
}
