import { createAccount, type Account } from './auth/account.lazy.js';
import { createRequests, type Requests } from './auth/requests.lazy.js';
import { createSessionId } from './auth/session-id.lazy.js';
import { createSession } from './auth/session.lazy.js';
import { announceSignIns, loadUser } from './auth/user.lazy.js';
import { createCurrencyCalls, type CurrencyCalls } from './currency/calls.lazy.js';
import { createHttp } from './http/client.lazy.js';
import { signUp } from './newsletter/signup.lazy.js';
import type { Signup } from './newsletter/state.js';
import type { Shell } from './shell.js';

export interface Api extends Account, Requests, CurrencyCalls {
  loadUser(): Promise<void>;
  signUp(email: string): Promise<Signup['error']>;
  createSessionId(customerId: string, experimentId: string): Promise<void>;
}

export async function createApi(shell: Shell): Promise<Api> {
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
