// What a page's own functions get and give in place of the account calls.
import type { Customer } from '../lib/customer.js';

/** What a login or a refresh gives. A token that is no JWT needs its lifetime beside it. */
export interface TokenReply {
  access: string;
  refresh?: string;
  /** The access token's lifetime in seconds. */
  expiresIn?: number;
  /** The refresh token's lifetime in seconds. */
  refreshExpiresIn?: number;
}

/** What a login gives in place of tokens, where the visitor must enter a code first. */
export interface Challenge {
  challenge: string;
  /** Shown above the field, such as where the code was sent. */
  hint?: string;
}

export type LoginReply = TokenReply | Challenge;

type Reply<Value> = Value | Promise<Value>;

/**
 * Functions that take the place of the calls of the same names. Each gets the call's request body and gives
 * its reply, or rejects with `{ code, fields? }`: an HTTP status, and texts by field name.
 */
export interface AuthProvider {
  login?(body: { email?: string; username?: string; password: string; captcha?: string }): Reply<LoginReply>;
  loginCode?(body: { challenge: string; code: string }): Reply<LoginReply>;
  resendCode?(body: { challenge: string }): unknown;
  refresh?(body: { refresh?: string }): Reply<TokenReply>;
  user?(body: { token: string }): Reply<Customer>;
  register?(body: Record<string, string | string[] | boolean>): unknown;
  passwordReset?(body: { email: string; captcha?: string }): unknown;
  passwordResetComplete?(body: { token: string; password: string }): unknown;
  logout?(tokens: { access?: string; refresh?: string }): unknown;
}

export type CaptchaForm = 'login' | 'register' | 'passwordReset' | 'signup';

/**
 * Gives a fresh token for a form that is about to be sent, or nothing where the form needs none. `container` shows
 * in the form until then, and `signal` aborts if the visitor leaves it.
 */
export type CaptchaProvider = (
  form: CaptchaForm,
  context: { signal: AbortSignal; container: HTMLElement },
) => Reply<string | null | undefined>;
