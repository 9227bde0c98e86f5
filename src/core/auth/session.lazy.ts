import type { Foundation } from '../foundation/index.js';
import { RequestError, statusOf } from '../http/error.js';
import { onChange, recordAtom } from '../lib/store.js';
import type { Backend } from './backend.lazy.js';
import { claimsOf } from './claims.lazy.js';
import { createRenew, missingToken } from './refresh.lazy.js';
import type { WithAuth } from './state.js';
import { createTokens, type Tokens } from './tokens.lazy.js';

/** One stretch of being signed in as one customer. */
export interface SignIn {
  /** Cached query results, which end with it. */
  queries: Map<string, Promise<unknown>>;
  loadingUser?: Promise<void>;
}

export interface Session {
  tokens: Tokens;
  current(): SignIn;
  /** Makes a call with the access token, and once more after a refresh where it answers 401. */
  authorized<Result>(call: (token: string) => Promise<Result>): Promise<Result>;
}

export function createSession(shell: Foundation & WithAuth, backend: Backend): Session {
  const { env, store, auth } = shell;
  const tokens = createTokens(shell);
  const renew = createRenew(shell, backend, tokens);
  let signIn: SignIn = { queries: new Map() };

  /** Forgets the user and all queries, and drops every reply still on its way. */
  function reset(): void {
    signIn = { queries: new Map() };
    store.set(auth.lookup, null);
  }

  // Another tab may log out, or log in as someone else.
  const holder = recordAtom((get) => ({
    loggedIn: get(auth.loggedIn),
    subject: claimsOf(get(auth.refresh))?.subject ?? claimsOf(get(auth.access))?.subject,
  }));
  let known = store.get(holder);
  function noteHolder(): void {
    const { loggedIn, subject } = store.get(holder);
    const loggedOut = known.loggedIn && !loggedIn;
    // A token that names nobody counts as the same customer's.
    const changedAccount = !!known.subject && !!subject && subject !== known.subject;
    known = { loggedIn, subject: loggedIn ? (subject ?? known.subject) : undefined };
    if (loggedOut || changedAccount) reset();
  }
  onChange(store, holder, noteHolder, env.signal);

  return {
    tokens,
    current: () => signIn,
    async authorized(call) {
      const { access, refresh } = tokens.read();
      if (!access && !refresh) throw missingToken();
      const started = signIn;
      const stillSignedIn = <Value>(value: Value): Value => {
        tokens.read();
        if (signIn !== started) throw new RequestError('The visitor signed out or changed account', 401);
        return value;
      };

      const token = access ?? stillSignedIn(await renew(undefined));
      try {
        return stillSignedIn(await call(token));
      } catch (error) {
        if (statusOf(error) !== 401 || !access) throw error;
        tokens.noteTime(stillSignedIn(error as RequestError).response);
      }
      return stillSignedIn(await call(stillSignedIn(await renew(token))));
    },
  };
}
