import type { PrimitiveAtom } from 'jotai/vanilla';
import type { Customer } from '../lib/customer.js';
import type { Store } from '../lib/store.js';

/** What a login or a refresh gives. A token that is no JWT needs its lifetime beside it. */
export interface TokenReply {
  access: string;
  refresh?: string;
  /** The access token's lifetime in seconds. */
  expiresIn?: number;
  /** The refresh token's lifetime in seconds. */
  refreshExpiresIn?: number;
}

type Reply<Value> = Value | Promise<Value>;

/**
 * Functions that take the place of the calls of the same names. Each gets the call's request body and gives
 * its reply, or rejects with `{ code, fields? }`: an HTTP status, and texts by field name.
 */
export interface AuthProvider {
  login?(body: { email?: string; username?: string; password: string }): Reply<TokenReply>;
  refresh?(body: { refresh?: string }): Reply<TokenReply>;
  user?(body: { token: string }): Reply<Customer>;
  register?(body: Record<string, string | string[] | boolean>): unknown;
  passwordReset?(body: { email: string }): unknown;
  passwordResetComplete?(body: { token: string; password: string }): unknown;
  logout?(tokens: { access?: string; refresh?: string }): unknown;
}

/** Null goes back to the endpoints. The provider is checked where it is first used, outside the loader. */
export function setAuthProvider(
  shell: { store: Store; auth: { provider: PrimitiveAtom<AuthProvider | null> } },
  provider: AuthProvider | null,
): void {
  shell.store.set(shell.auth.provider, provider);
}
