// The refresh token that the handler keeps for a browser: its cookie, and how it is spent.
import { claimsOf, readTokens } from '../../core/auth/replies.lazy.js';
import type { TokenReply } from '../../core/auth/state.js';
import { parseCookies } from '../../core/cookies/header.js';
import { LONG_TIMEOUT } from '../../core/http/client.lazy.js';
import { refreshCookieName } from '../../core/http/handler.lazy.js';
import { ageOf, attempt } from '../../core/lib/values.js';
import { sha256 } from '../digest.js';
import { undefinedAfter } from '../upstream.js';
import { type Api, type Failure, isFailure } from './api.js';

export interface KeptToken {
  /** The same for all the tokens of one login. The browser holds it in `signed-in`, which a logout deletes. */
  signInId: string;
  refresh: string;
}

/** The id is a digest, so that a token which a browser hands over twice is known again. */
export const keep = async (refresh: string): Promise<KeptToken> => ({
  signInId: (await sha256(refresh)).replace(/\W/g, '').slice(0, 22),
  refresh,
});

export function readKeptToken(request: Request, handlerUrl: string): KeptToken | undefined {
  const cookie = parseCookies(request.headers.get('Cookie') ?? '').get(refreshCookieName(handlerUrl));
  const [, signInId, refresh] = /^(\w+)\.([\w.=-]+)$/.exec(cookie ?? '') ?? [];
  return signInId && refresh ? { signInId, refresh } : undefined;
}

export const secondsToKeep = ({ refresh }: KeptToken): number =>
  Math.floor((claimsOf(refresh)?.exp ?? 0) - Date.now() / 1000);

/** The `Set-Cookie` that stores a token, or without one deletes the cookie. */
export function keptTokenCookie(handlerUrl: string, kept?: KeptToken): string {
  const cookie = `${refreshCookieName(handlerUrl)}=${kept ? `${kept.signInId}.${kept.refresh}` : ''}`;
  const secure = handlerUrl.startsWith('https:') ? '; Secure' : '';
  return `${cookie}; Max-Age=${kept ? secondsToKeep(kept) : 0}; Path=/; HttpOnly; SameSite=Strict${secure}`;
}

/** One call of the backend's `refresh`. */
interface Trade {
  signInId: string;
  /** When the call began, and then when it was answered. */
  time: number;
  outcome: Promise<TokenReply | Failure>;
  isLoggedOut?: boolean;
}

/** The trades under way and those of the last 30 s, oldest first, by the token that they spent. */
const trades = new Map<string, Trade>();

function recentTrade(token: string): Trade | undefined {
  const trade = trades.get(token);
  return trade && ageOf(trade.time) < LONG_TIMEOUT ? trade : undefined;
}

function startTrade({ signInId, refresh }: KeptToken, api: Api): Trade {
  async function ask(): Promise<TokenReply | Failure> {
    const reply = await api.post('refresh', { refresh });
    // A refusal may quote the token.
    if (isFailure(reply)) return { ...reply, json: undefined };
    return attempt(() => readTokens(api.warn, 'refresh', reply.json)) ?? { status: 502 };
  }
  const trade: Trade = { signInId, time: Date.now(), outcome: ask() };
  void trade.outcome.then((outcome) => {
    trades.delete(refresh);
    const hasRotated = !isFailure(outcome) && (outcome.refresh ?? refresh) !== refresh;
    if (hasRotated) trades.set(refresh, Object.assign(trade, { time: Date.now() }));
  });
  for (const token of trades.keys()) {
    if (recentTrade(token)) break;
    trades.delete(token);
  }
  trades.set(refresh, trade);
  return trade;
}

/**
 * Trades a refresh token for new tokens. A rotating one works once, and other tabs and brands may send it before its
 * successor has reached the browser. So they share the call, and then the latest tokens that came of it.
 */
export async function spend(
  kept: KeptToken,
  api: Api,
  seen: string[] = [],
): Promise<(TokenReply & { refresh: string }) | Failure> {
  const trade = recentTrade(kept.refresh) ?? startTrade(kept, api);
  // On workerd a call never settles if the request that made it ends first.
  const outcome = (await undefinedAfter(LONG_TIMEOUT, trade.outcome)) ?? { status: 504 };
  if (trade.isLoggedOut) return { status: 401 };
  if (isFailure(outcome)) return outcome;
  const refresh = outcome.refresh ?? kept.refresh;
  const passed = [...seen, kept.refresh];
  return recentTrade(refresh) && !passed.includes(refresh)
    ? spend({ ...kept, refresh }, api, passed)
    : { ...outcome, refresh };
}

/** After a logout no spent token gives new ones, and no late reply puts the cookie back. */
export function endTrades({ signInId }: KeptToken): void {
  for (const trade of trades.values()) trade.isLoggedOut ||= trade.signInId === signInId;
}
