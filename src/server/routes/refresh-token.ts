// The refresh token that the handler keeps for a browser: its cookie, and how it is spent.
import { claimsOf, readTokens } from '../../core/auth/replies.lazy.js';
import type { TokenReply } from '../../core/auth/provider.js';
import { parseCookies } from '../../core/cookies/header.js';
import { LONG_TIMEOUT } from '../../core/http/client.lazy.js';
import { refreshCookieName } from '../../core/http/handler.lazy.js';
import { ageOf, attempt } from '../../core/lib/values.js';
import { sha256 } from '../digest.js';
import { undefinedAfter } from '../upstream.js';
import { type Api, type Failure, isFailure } from './api.js';

export interface RefreshToken {
  /** The same for all the tokens of one login. The browser holds it in `signed-in`, which a logout deletes. */
  signInId: string;
  refresh: string;
}

/** The id is a digest, so that a token which a browser hands over twice is known again. */
export const withSignInId = async (refresh: string): Promise<RefreshToken> => ({
  signInId: (await sha256(refresh)).replace(/\W/g, '').slice(0, 22),
  refresh,
});

export function readRefreshCookie(request: Request, handlerUrl: string): RefreshToken | undefined {
  const cookie = parseCookies(request.headers.get('Cookie') ?? '').get(refreshCookieName(handlerUrl));
  const [, signInId, refresh] = /^(\w+)\.([\w.=-]+)$/.exec(cookie ?? '') ?? [];
  return signInId && refresh ? { signInId, refresh } : undefined;
}

export const secondsLeft = ({ refresh }: RefreshToken): number =>
  Math.floor((claimsOf(refresh)?.exp ?? 0) - Date.now() / 1000);

/** The `Set-Cookie` that stores a token, or without one deletes the cookie. */
export function serializeRefreshCookie(handlerUrl: string, token?: RefreshToken): string {
  const cookie = `${refreshCookieName(handlerUrl)}=${token ? `${token.signInId}.${token.refresh}` : ''}`;
  const secure = handlerUrl.startsWith('https:') ? '; Secure' : '';
  return `${cookie}; Max-Age=${token ? secondsLeft(token) : 0}; Path=/; HttpOnly; SameSite=Strict${secure}`;
}

/** One call of the backend's `refresh`. */
interface RefreshCall {
  signInId: string;
  /** When the call began, and then when it was answered. */
  time: number;
  outcome: Promise<TokenReply | Failure>;
  isLoggedOut?: boolean;
}

/** The calls under way and those of the last 30 s, oldest first, by the token that they spent. */
const refreshCalls = new Map<string, RefreshCall>();

function recentRefresh(token: string): RefreshCall | undefined {
  const call = refreshCalls.get(token);
  return call && ageOf(call.time) < LONG_TIMEOUT ? call : undefined;
}

function startRefresh({ signInId, refresh }: RefreshToken, api: Api): RefreshCall {
  async function ask(): Promise<TokenReply | Failure> {
    const reply = await api.post('refresh', { refresh });
    // A refusal may quote the token.
    if (isFailure(reply)) return { ...reply, json: undefined };
    return attempt(() => readTokens(api.warn, 'refresh', reply.json)) ?? { status: 502 };
  }
  const call: RefreshCall = { signInId, time: Date.now(), outcome: ask() };
  void call.outcome.then((outcome) => {
    refreshCalls.delete(refresh);
    const hasRotated = !isFailure(outcome) && (outcome.refresh ?? refresh) !== refresh;
    if (hasRotated) refreshCalls.set(refresh, Object.assign(call, { time: Date.now() }));
  });
  for (const token of refreshCalls.keys()) {
    if (recentRefresh(token)) break;
    refreshCalls.delete(token);
  }
  refreshCalls.set(refresh, call);
  return call;
}

/**
 * Trades a refresh token for new tokens. A rotating one works once, and other tabs and brands may send it before its
 * successor has reached the browser. So they share the call, and then the latest tokens that came of it.
 */
export async function spend(
  token: RefreshToken,
  api: Api,
  seen: string[] = [],
): Promise<(TokenReply & { refresh: string }) | Failure> {
  const call = recentRefresh(token.refresh) ?? startRefresh(token, api);
  // On workerd a call never settles if the request that made it ends first.
  const outcome = (await undefinedAfter(LONG_TIMEOUT, call.outcome)) ?? { status: 504 };
  if (call.isLoggedOut) return { status: 401 };
  if (isFailure(outcome)) return outcome;
  const refresh = outcome.refresh ?? token.refresh;
  const passed = [...seen, token.refresh];
  return recentRefresh(refresh) && !passed.includes(refresh)
    ? spend({ ...token, refresh }, api, passed)
    : { ...outcome, refresh };
}

/** After a logout no spent token gives new ones, and no late reply puts the cookie back. */
export function cancelRefreshes({ signInId }: RefreshToken): void {
  for (const call of refreshCalls.values()) call.isLoggedOut ||= call.signInId === signInId;
}
