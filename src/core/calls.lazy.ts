import { type Account, createAccount } from './auth/account.lazy.js';
import { createRequests, type Requests } from './auth/requests.lazy.js';
import { createSessionId } from './auth/session-id.lazy.js';
import { createSession } from './auth/session.lazy.js';
import type { WithAuth } from './auth/state.js';
import { announceSignIns, loadUser } from './auth/user.lazy.js';
import type { WithConsent } from './consent/state.js';
import { createCurrencyCalls, type CurrencyCalls } from './currency/calls.lazy.js';
import type { WithCurrency } from './currency/state.js';
import type { Foundation } from './foundation/index.js';
import { createHttp } from './http/client.lazy.js';
import { signUp } from './newsletter/signup.lazy.js';
import type { Signup } from './newsletter/state.js';

export interface Calls extends Account, Requests, CurrencyCalls {
  loadUser(): Promise<void>;
  signUp(email: string): Promise<Signup['error']>;
  createSessionId(customerId: string, experimentId: string): Promise<void>;
}

export type CallParts = Foundation & WithAuth & WithConsent & WithCurrency;

export async function createCalls(shell: CallParts): Promise<Calls> {
  // Until the page is parsed, it is unknown where calls go and whose the login cookies are.
  await shell.env.ready;
  const http = createHttp(shell);
  const session = createSession(shell, http);
  await announceSignIns(shell);
  return {
    ...createAccount(shell, http, session),
    ...createRequests(shell, http, session),
    ...createCurrencyCalls(shell, http),
    loadUser: () => loadUser(shell, http, session),
    signUp: (email) => signUp(shell, http, email),
    createSessionId: (customerId, experimentId) => createSessionId(shell, http, customerId, experimentId),
  };
}
