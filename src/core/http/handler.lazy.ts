// What the browser and `createHandler` agree on for the calls to `handlerUrl`.
import { isUnder } from '../cookies/header.js';
import type { Foundation } from '../foundation/index.js';
import type { Http, RequestOptions } from './client.lazy.js';

/** The account calls that set, use or delete the refresh token. */
export const HANDLER_CALLS = ['login', 'loginCode', 'resendCode', 'refresh', 'logout'] as const;
export type HandlerCall = (typeof HANDLER_CALLS)[number];

/** No form can send it, and no other origin's script without the handler's leave. */
export const HANDLER_HEADER = 'X-Bh-Shell';

/** With this prefix, browsers let neither a script nor another host set the cookie. It needs HTTPS. */
export const refreshCookieName = (handlerUrl: string): string =>
  `${handlerUrl.startsWith('https:') ? '__Host-Http-' : ''}bh-refresh`;

/** The cookies that the handler sets again, so that Safari keeps them. */
export const CHOICE_COOKIES = [
  'OptanonConsent',
  'OptanonAlertBoxClosed',
  'currencyConfig',
  'site-locale',
  'newsletter-subscribed',
  'banner-dismissed',
  'announcement-dismissed',
] as const;
export type ChoiceCookie = (typeof CHOICE_COOKIES)[number];

/** The `localStorage` key that tells which of their values it has set. */
export const CHOICES_KEY = 'bh-shell:choices';

/** Where this page's handler answers. Browsers keep no cookie for one on another domain, so those brands use their first. */
export function handlerOf({ env, store, config, page }: Foundation): string | undefined {
  const { handlerUrl } = store.get(config);
  const { own, baseUrl } = store.get(page.site);
  if (!handlerUrl || !own) return undefined;
  const domain = env.cookies.widestDomain() || store.get(page.address).hostname;
  const brands = [...store.get(page.brands).values()].flatMap((brand) => brand.baseUrl ?? []);
  const candidates = [handlerUrl, ...brands, baseUrl, store.get(page.address).origin];
  return candidates.find((url) => isUnder(new URL(url).hostname, domain));
}

export function callHandler(
  shell: Foundation,
  http: Http,
  route: `auth/${HandlerCall}` | 'choices',
  options: RequestOptions,
): Promise<Response> {
  const headers = new Headers(options.headers);
  headers.set(HANDLER_HEADER, '1');
  return http(`${handlerOf(shell)}/_shell/${route}`, {
    ...options,
    method: 'POST',
    headers,
    credentials: 'include',
    // Under a page's `no-referrer`, a browser may send no `Origin` either.
    referrerPolicy: 'strict-origin',
  });
}
