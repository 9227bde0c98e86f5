import { jwtDecode } from 'jwt-decode';
import type { Foundation } from '../foundation/index.js';
import { attempt, isRecord } from '../lib/values.js';
import type { WithAuth } from './state.js';

export interface TokenPair {
  access: string;
  /** A refresh reply may leave it out. */
  refresh?: string;
}

export interface Claims {
  exp: number;
  iat?: number;
  /** Whose token it is, where it says. */
  subject?: string;
}

export function claimsOf(token: unknown): Claims | undefined {
  const payload =
    typeof token === 'string' && /^[\w.=-]+$/.test(token) ? attempt(() => jwtDecode<unknown>(token)) : null;
  if (!isRecord(payload) || typeof payload.exp !== 'number') return undefined;
  const subject = payload.sub ?? payload.user_id;
  return {
    exp: payload.exp,
    iat: typeof payload.iat === 'number' ? payload.iat : undefined,
    subject: subject === undefined ? undefined : String(subject),
  };
}

export function checkTokenPair(reply: unknown): TokenPair | undefined {
  if (!isRecord(reply) || !claimsOf(reply.access) || (reply.refresh && !claimsOf(reply.refresh)))
    return undefined;
  return { access: reply.access as string, refresh: (reply.refresh as string | null) || undefined };
}

/** The login cookies, and the server's clock that their lifetimes are held against. */
export interface Tokens {
  /** Reads the jar afresh, since another tab may just have written to it. */
  read(): Partial<TokenPair>;
  save(pair: TokenPair, reply: Response): void;
  clear(): void;
  /** Learns the server's time from a reply that no cache can have kept. */
  noteTime(reply: Response | undefined): void;
  /** False while it is open to doubt: the device's clock alone ends no session. */
  isExpired(claims: Claims): boolean;
}

export function createTokens({ store, cookies, auth, page, setCookies }: Foundation & WithAuth): Tokens {
  /** Seconds by which the server's clock is ahead of the device's. */
  let skew: number | undefined;
  const now = (): number => Date.now() / 1000;
  const write: typeof setCookies = (...entries) => {
    if (store.get(page.site).own) setCookies(...entries);
  };

  function noteTime(reply: Response | undefined): void {
    const date = Date.parse(reply?.headers.get('Date') ?? '');
    if (date) skew = date / 1000 - now();
  }

  function lifetime(token: string): number {
    const { exp, iat } = claimsOf(token) as Claims;
    return Math.floor(exp - (iat ?? now() + (skew ?? 0)));
  }

  return {
    noteTime,
    read() {
      cookies.sync();
      return { access: store.get(auth.access), refresh: store.get(auth.refresh) };
    },
    save({ access, refresh }, reply) {
      const issuedAt = claimsOf(access)?.iat;
      if (issuedAt) skew = issuedAt - now();
      noteTime(reply);
      // The refresh token first: a tab that sees the new access token must not find the spent one beside it.
      const accessCookie: ['access', string, number] = ['access', access, lifetime(access)];
      if (refresh) write(['refresh', refresh, lifetime(refresh)], accessCookie);
      else write(accessCookie);
    },
    clear: () => write(['refresh', '', 0], ['access', '', 0]),
    isExpired({ exp, iat = 0 }) {
      const lastIssued = Math.max(iat, claimsOf(store.get(auth.access))?.iat ?? 0);
      return exp <= (skew === undefined ? lastIssued : now() + skew);
    },
  };
}
