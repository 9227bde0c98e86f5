import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { RequestError } from '../http/reply.js';
import type { Customer } from '../lib/customer.js';
import { createBackend } from './backend.lazy.js';
import { deleteLoginCookies, signedOutCookie, type Tokens } from './cookies.js';
import { createLogout, logOutAtPlatform, revoke } from './logout.lazy.js';
import { discard } from './refresh.lazy.js';
import { readChallenge, subjectOf } from './replies.lazy.js';
import { createRequests, type Requests } from './requests.lazy.js';
import { createSession } from './session.lazy.js';
import { isNewLogin, isSameHolder } from './sign-in.lazy.js';
import type { Challenge } from './provider.js';
import type { WithAuth } from './state.js';
import { createTokenStore } from './tokens.lazy.js';

type Fields = Record<string, unknown>;

/** Every call that concerns a sign-in. The three that log in give a challenge instead, where the backend wants a code. */
export interface Account extends Requests {
  /** Once the signal aborts, no reply signs anyone in. */
  login(name: 'login' | 'loginCode', fields: Fields, signal: AbortSignal): Promise<Challenge | undefined>;
  /** Logs in by the reply of a flow of the page's own. */
  signIn(reply: unknown): Promise<Challenge | undefined>;
  /** Gives the new challenge, if there is one. */
  resendCode(challenge: string): Promise<Challenge | undefined>;
  /** One of the calls whose reply says nothing beyond its status. */
  submit(name: 'register' | 'passwordReset' | 'passwordResetComplete', fields: Fields): Promise<void>;
  loadUser(): Promise<void>;
  /** Makes the user call again, and leaves the shell's `user` as it is. */
  fetchUser(): Promise<Customer>;
  logout(): Promise<void>;
}

export function createAccount(shell: Foundation & WithAuth, http: Http, arrivedLoggedIn: boolean): Account {
  const backend = createBackend(shell, http, (response) => tokens.noteTime(response));
  const tokens = createTokenStore(shell, finishLogout);
  const session = createSession(shell, backend, tokens, arrivedLoggedIn);

  /** A sibling's logout could not revoke this host's own tokens, nor a server's reach the handler's cookie. */
  function finishLogout({ access, refresh }: Tokens, isByServer: boolean): void {
    if (backend.keeper() === 'handler' && isByServer && !tokens.read().holder) revoke(backend, { access });
    // A backend that logs out everywhere refuses the refresh, and so gets no second logout to end a newer sign-in.
    if (!backend.keeper() && (access ?? refresh)) revoke(backend, refresh ? { refresh } : { access });
  }

  async function logIn(
    name: 'login' | 'loginCode' | 'signIn',
    ask: () => unknown,
    signal?: AbortSignal,
  ): Promise<Challenge | undefined> {
    signal?.throwIfAborted();
    const began = session.current();
    const reply = await ask();
    const challenge = readChallenge(reply);
    if (challenge) return challenge;
    let issued = backend.tokensIn(reply, name);
    // A script has seen this refresh token, so the handler trades it for one that none has.
    if (issued.refresh && backend.keeper() === 'handler')
      issued = backend.tokensIn(await backend.call('refresh', { refresh: issued.refresh }), 'refresh');

    // What the visitor did since, in any tab, stands. An old sign-in that only ran out is nothing that they did.
    const now = session.current();
    const hasChanged = now.holder ? !isSameHolder(began, now) : now.lastLogout !== began.lastLogout;
    if (signal?.aborted || hasChanged) {
      discard(backend, tokens, issued);
      throw signal?.reason ?? new RequestError('Someone logged in or out while this login waited', 0);
    }
    const owner = subjectOf(issued.access);
    // A guest may have the chat's cookie still, from a sign-in that ran out while no page was open.
    if (!now.holder) deleteLoginCookies(shell);
    else if (now.holder !== owner) deleteLoginCookies(shell, signedOutCookie(shell));
    tokens.save(issued, owner ?? subjectOf(issued.refresh), { owner: issued.shared && owner });
    await session.loadUser();
    if (session.current().name === 'guest') throw new RequestError('The new sign-in was refused', 0);
    return undefined;
  }

  /** Not every backend revokes its tokens when a password changes, so it is asked to. */
  function endAfterReset(): void {
    const held = tokens.read();
    if (!held.holder) return shell.setCookies(signedOutCookie(shell));
    revoke(backend, held);
    void logOutAtPlatform(shell);
    tokens.expire(true);
  }

  return {
    ...createRequests(shell, http, tokens, session),
    login: (name, fields, signal) => logIn(name, () => backend.call(name, fields, signal), signal),
    signIn: (reply) => logIn('signIn', () => reply),
    resendCode: async (challenge) => readChallenge(await backend.call('resendCode', { challenge })),
    async submit(name, fields) {
      const began = session.current();
      await backend.call(name, fields);
      if (name === 'passwordResetComplete' && !isNewLogin(began, session.current())) endAfterReset();
    },
    loadUser: session.loadUser,
    fetchUser: () => session.authorized(backend.askUser),
    logout: createLogout(shell, backend, tokens, session),
  };
}
