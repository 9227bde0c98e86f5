import type { Context } from 'hono';
import { REASONS } from '../http/reasons.js';
import { refuse } from '../http/refusal.js';
import type { SignIn, SignIns } from './sign-ins.js';

export function refuseToken(): never {
  refuse(401, REASONS.badToken, { 'WWW-Authenticate': 'Bearer' });
}

/** The sign-in of the request's Bearer token, or a 401. */
export async function requireSignIn(c: Context, signIns: SignIns): Promise<SignIn> {
  const token = c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1] ?? '';
  return (await signIns.find(token, 'access')) ?? refuseToken();
}
