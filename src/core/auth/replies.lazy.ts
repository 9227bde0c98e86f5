// Checks what the account calls answer, and says in the console what is wrong with it.
import { jwtDecode } from 'jwt-decode';
import { DAY } from '../cookies/header.js';
import { RequestError } from '../http/reply.js';
import { checkCustomer, type Customer } from '../lib/customer.js';
import { attempt, isRecord } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';
import type { Challenge, TokenReply } from './provider.js';

interface Claims {
  exp: number;
  iat?: number;
  /** Whose token it is, where it says. */
  subject?: string;
}

/** What a JWT says of itself, unverified. Anything else, or one without `exp`, gives undefined. */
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

/** The holder that a token names. */
export function subjectOf(token: string | undefined): string | undefined {
  const subject = claimsOf(token)?.subject;
  return subject && `subject:${subject}`;
}

/** How long a token is taken to last, where nothing says. */
export const USUAL_LIFETIME = 30 * DAY;

/** A JWT's whole life in seconds. `skew` is how far the server's clock is ahead of ours. */
export function lifetimeOf(token: string | undefined, skew = 0): number | undefined {
  const claims = claimsOf(token);
  return claims && Math.floor(claims.exp - (claims.iat ?? Date.now() / 1000 + skew));
}

/** New tokens, with the value for the cookie `signed-in` where the refresh token is out of a script's reach. */
export interface IssuedTokens extends TokenReply {
  shared?: string;
}

const LIFETIME_FIELDS = { access: 'expiresIn', refresh: 'refreshExpiresIn' } as const;

/** Names a reply's fields, and never their values, which may be tokens. */
function refuse(warn: Warn, call: string, needed: string, reply: unknown): never {
  const fields = isRecord(reply) && `Its fields are: ${Object.keys(reply).join(', ') || 'none'}.`;
  warn(`Ignored the reply of the ${call} call: expected ${needed}. ${fields || 'It is not a JSON object.'}`);
  throw new RequestError('The reply is not the JSON that was expected', 0);
}

export const readCustomer = (warn: Warn, reply: unknown): Customer =>
  checkCustomer(reply) ?? refuse(warn, 'user', '"customerId", a text or a number', reply);

const secondsOf = (value: unknown): number | undefined =>
  Number.isFinite(Number(value)) && Number(value) >= 1 ? Math.floor(Number(value)) : undefined;

/** The tokens of a reply. They are JWTs, unless they come from a provider that gives their lifetimes. */
export function readTokens(
  warn: Warn,
  call: string,
  reply: unknown,
  { provided, httpOnly }: { provided?: boolean; httpOnly?: boolean } = {},
): TokenReply {
  const fields = isRecord(reply) ? reply : {};

  function token(name: 'access' | 'refresh'): string {
    const value = fields[name];
    const hasLifetime = claimsOf(value) ?? (provided && secondsOf(fields[LIFETIME_FIELDS[name]]));
    if (value && typeof value === 'string' && hasLifetime) return value;
    const opaque = provided ? `, or any text beside "${LIFETIME_FIELDS[name]}" in seconds` : '';
    return refuse(warn, call, `"${name}", a JWT with an exp claim${opaque}`, reply);
  }

  const access = token('access');
  const refresh = fields.refresh && !httpOnly ? token('refresh') : undefined;
  const misnamed = Object.keys(fields).find((name) => /refresh.?token/i.test(name));
  if (misnamed && !refresh && !httpOnly) {
    warn(`Ignored "${misnamed}" in the reply of the ${call} call: expected "refresh".`);
  }
  return {
    access,
    refresh,
    expiresIn: provided ? secondsOf(fields.expiresIn) : undefined,
    refreshExpiresIn: provided || httpOnly ? secondsOf(fields.refreshExpiresIn) : undefined,
  };
}

/** The reply's challenge, where it has one in place of tokens. */
export function readChallenge(reply: unknown): Challenge | undefined {
  const { access, challenge, hint } = isRecord(reply) ? reply : {};
  if (access || !challenge || typeof challenge !== 'string') return undefined;
  return { challenge, hint: typeof hint === 'string' ? hint : undefined };
}
