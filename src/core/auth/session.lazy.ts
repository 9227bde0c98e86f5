import { atom } from 'jotai/vanilla';
import type { Http } from '../http/client.lazy.js';
import { RequestError, statusOf } from '../http/error.js';
import type { Shell } from '../shell.js';
import { onChange } from '../store.js';
import { createRenew, missingToken } from './refresh.lazy.js';
import { claimsOf, createTokens, type Tokens } from './tokens.lazy.js';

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

export function createSession(shell: Shell, http: Http): Session {
  const { env, store, auth } = shell;
  const tokens = createTokens(shell);
  const renew = createRenew(shell, http, tokens);
  let signIn: SignIn = { queries: new Map() };

  /** Forgets the user and all queries, and drops every reply still on its way. */
  function reset(): void {
    signIn = { queries: new Map() };
    store.set(auth.lookup, null);
  }

  // Another tab may log out, or in as someone else. A token that names nobody counts as no change.
  const holder = atom((get) =>
    get(auth.loggedIn) ? (claimsOf(get(auth.refresh))?.subject ?? claimsOf(get(auth.access))?.subject) : null,
  );
  let knownHolder = store.get(holder);
  const noteHolder = (): void => {
    const [previous, next] = [knownHolder, store.get(holder)];
    if (next === previous || (next === undefined && previous !== null)) return;
    knownHolder = next;
    if (previous !== null && (previous !== undefined || next === null)) reset();
  };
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
