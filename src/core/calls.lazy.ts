// The chunk of the HTTP client, with every call that goes through it.
import { type Account, createAccount } from './auth/account.lazy.js';
import type { WithAuth } from './auth/state.js';
import { keepChoices } from './choices/keep.lazy.js';
import { createSessionId } from './visitor/session-id.lazy.js';
import type { WithConsent } from './consent/state.js';
import { createRateLoader } from './currency/rates.lazy.js';
import type { WithCurrency } from './currency/state.js';
import type { Foundation } from './foundation/index.js';
import { createHttp, type Http } from './http/client.lazy.js';
import { signUp } from './newsletter/signup.lazy.js';
import type { AskCaptcha, Signup } from './newsletter/state.js';

export interface Calls {
  http: Http;
  /** The first call starts the session, which a guest who only sees prices never needs. */
  account(): Account;
  loadRates(): Promise<void>;
  signUp(readField: () => string, askCaptcha?: AskCaptcha): Promise<Signup['error']>;
  createSessionId(customerId: string, experimentId: string): Promise<void>;
  keepChoices(): void;
}

export type CallParts = Foundation & WithAuth & WithConsent & WithCurrency;

export async function createCalls(shell: CallParts): Promise<Calls> {
  // Until the page is parsed, it is unknown where calls go and whose the login cookies are.
  const arrivedLoggedIn = await shell.auth.arrivedLoggedIn;
  const http = createHttp(shell);
  let account: Account | undefined;
  return {
    http,
    account: () => (account ??= createAccount(shell, http, arrivedLoggedIn)),
    loadRates: createRateLoader(shell, http),
    signUp: (readField, askCaptcha) => signUp(shell, http, readField, askCaptcha),
    createSessionId: (customerId, experimentId) => createSessionId(shell, http, customerId, experimentId),
    keepChoices: () => keepChoices(shell, http),
  };
}
