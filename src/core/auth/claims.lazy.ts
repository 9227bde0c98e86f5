import { jwtDecode } from 'jwt-decode';
import { attempt, isRecord } from '../lib/values.js';

export interface Claims {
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
