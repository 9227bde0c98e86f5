import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { RequestError } from '../http/error.js';
import { createBackend } from './backend.lazy.js';
import { watchForEnding } from './ending.lazy.js';
import { forgetSignIn } from './log-out.js';
import { createLogout, logOutAtPlatform, tokensToRevoke } from './logout.lazy.js';
import { readTokens } from './replies.lazy.js';
import { createRequests, type Requests } from './requests.lazy.js';
import { createSession } from './session.lazy.js';
import type { WithAuth } from './state.js';
import { loadUser, recheckOpaqueTokens } from './user.lazy.js';

/** Every call that concerns a sign-in. */
export interface Account extends Requests {
  login(credentials: Record<string, unknown>): Promise<void>;
  /** One of the calls whose reply says nothing beyond its status. */
  submit(
    name: 'register' | 'passwordReset' | 'passwordResetComplete',
    fields: Record<string, unknown>,
  ): Promise<void>;
  loadUser(): Promise<void>;
  logout(): Promise<void>;
}

export function createAccount(shell: Foundation & WithAuth, http: Http): Account {
  const { store, auth } = shell;
  const backend = createBackend(shell, http);
  const session = createSession(shell, backend);
  const { tokens } = session;
  watchForEnding(shell, tokens);
  recheckOpaqueTokens(shell, backend, session);

  /** Not every backend revokes its tokens when a password changes, so it is asked to. */
  function endAfterReset(): void {
    const { access } = tokens.read();
    if (!store.get(auth.loggedIn)) return;
    if (access) backend('logout', tokensToRevoke(shell, access)).catch(() => undefined);
    void logOutAtPlatform(shell);
    tokens.expire();
  }

  return {
    ...createRequests(shell, http, session),
    async login(credentials) {
      const { reply, response } = await backend('login', credentials);
      const issued = readTokens(shell, 'login', reply);
      if (store.get(auth.loggedIn)) forgetSignIn(shell);
      tokens.save(issued, response);
      await loadUser(shell, backend, session);
      if (!store.get(auth.loggedIn)) throw new RequestError('The new sign-in was refused', 0);
    },
    async submit(name, fields) {
      await backend(name, fields);
      if (name === 'passwordResetComplete') endAfterReset();
    },
    loadUser: () => loadUser(shell, backend, session),
    logout: createLogout(shell, backend, session),
  };
}
