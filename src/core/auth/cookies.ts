// What the loader and the server know of the login cookies: which of them count, and how to be rid of them.
import type { Getter } from 'jotai/vanilla';
import { chatCookies, LOGIN_COOKIES } from '../config/cookies.js';
import { YEAR } from '../cookies/header.js';
import { cookieName } from '../cookies/state.js';
import type { CookieWrite, Foundation } from '../foundation/index.js';
import { fingerprint } from '../lib/values.js';

export interface Tokens {
  access?: string;
  refresh?: string;
  /** The cookie `signed-in`, which the brands share. It stands for a refresh token that no script can see. */
  shared?: string;
}

export interface LoginCookies {
  live: Tokens;
  /** Those of a sign-in that was ended on a sibling brand, which cannot delete this host's cookies. */
  ended: Tokens;
  /** The cookie `token-holder`: each token's holder by `recordKey`, and the `lastLogout` before they came. */
  record: URLSearchParams;
  lastLogout?: string;
}

export const recordKey = (token: string): string => String(fingerprint(token));

const JWT = /^e[\w-]+\.[\w-]+\.[\w-]*$/;

export function readLoginCookies(
  { config, cookies, page }: Foundation,
  get: Getter,
  hasProvider: boolean,
): LoginCookies {
  const result: LoginCookies = { live: {}, ended: {}, record: new URLSearchParams() };
  if (!get(page.hasSignIn)) return result;
  const { auth, handlerUrl } = get(config);
  const [access, refresh, signedIn, lastLogout] = (
    ['access', 'refresh', 'signed-in', 'signed-out'] as const
  ).map((name) => cookies.read(get, name));
  const record = new URLSearchParams(get(cookies.all).get(cookieName(get(config), 'token-holder')));
  const shared = auth?.httpOnlyRefresh || handlerUrl ? signedIn : undefined;
  // On any other host, cookies of these names may be the page's own.
  const hasJwt = [access, refresh].some((each) => JWT.test(each ?? ''));
  const areOurs = get(page.isListed) || hasProvider || hasJwt || record.has('lastLogout');
  const found = { ...(areOurs && { access, refresh: auth?.httpOnlyRefresh ? undefined : refresh }), shared };

  const hasLoggedOut = lastLogout && lastLogout !== record.get('lastLogout');
  const hasLoggedInAnew = shared && !record.has(recordKey(shared));
  for (const [name, token] of Object.entries(found) as [keyof Tokens, string | undefined][]) {
    // A token that the record lacks is newer than it: a server has set it.
    const hasEnded = token && record.has(recordKey(token)) && (hasLoggedOut || hasLoggedInAnew);
    // A server's logout leaves the handler's cookie, which a brand with no record must not use either.
    const isLeftOver = name === 'shared' && lastLogout === '1' && !auth?.httpOnlyRefresh;
    if (token) result[hasEnded || isLeftOver ? 'ended' : 'live'][name] = token;
  }
  return { ...result, record, lastLogout };
}

/** Tells every brand of a logout, for as long as one of them may hold tokens from before it. */
export const signedOutCookie = ({ cookies }: Foundation): CookieWrite => [
  'signed-out',
  String(Math.max(Date.now(), Number(cookies.latest('signed-out')) + 1 || 0)),
  YEAR,
];

/** Deletes the cookies of a sign-in and its chat, in one change with any further writes. */
export function deleteLoginCookies(shell: Foundation, ...first: CookieWrite[]): void {
  const { env, store, cookies, page, setCookies } = shell;
  if (!store.get(page.site).own) return;
  for (const name of chatCookies(store.get(cookies.all))) env.cookies.write(name, '', 0, '');
  setCookies(...first, ...LOGIN_COOKIES.map((name): CookieWrite => [name, '', 0]));
}
