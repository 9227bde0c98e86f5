import type { Account } from './auth/account.lazy.js';
import { createSessionId } from './consent/session-id.lazy.js';
import type { WithAuth } from './auth/state.js';
import type { WithConsent } from './consent/state.js';
import { createCurrencyCalls, type CurrencyCalls } from './currency/calls.lazy.js';
import type { WithCurrency } from './currency/state.js';
import type { Foundation } from './foundation/index.js';
import { createHttp } from './http/client.lazy.js';
import { RequestError } from './http/reply.js';
import { once } from './lib/values.js';
import { signUp } from './newsletter/signup.lazy.js';
import type { AskCaptcha, Signup } from './newsletter/state.js';

export interface Calls extends Pick<Account, 'request' | 'query' | 'logout'>, CurrencyCalls {
  /** A chunk of its own, which a guest fetches only on opening the login form. */
  account(): Promise<Account>;
  signUp(readField: () => string, askCaptcha?: AskCaptcha): Promise<Signup['error']>;
  createSessionId(customerId: string, experimentId: string): Promise<void>;
}

export type CallParts = Foundation & WithAuth & WithConsent & WithCurrency;

export async function createCalls(shell: CallParts): Promise<Calls> {
  // Until the page is parsed, it is unknown where calls go and whose the login cookies are.
  const arrivedLoggedIn = await shell.auth.arrivedLoggedIn;
  const http = createHttp(shell);
  const account = once(() =>
    import('./auth/account.lazy.js').then(
      ({ createAccount }) => createAccount(shell, http, arrivedLoggedIn),
      () => Promise.reject(new RequestError('The shell’s account calls could not be loaded', 0)),
    ),
  );
  return {
    account,
    request: async (path, options) => (await account()).request(path, options),
    query: async (key, path, options) => (await account()).query(key, path, options),
    logout: async () => (await account()).logout(),
    ...createCurrencyCalls(shell, http),
    signUp: (readField, askCaptcha) => signUp(shell, http, readField, askCaptcha),
    createSessionId: (customerId, experimentId) => createSessionId(shell, http, customerId, experimentId),
  };
}
