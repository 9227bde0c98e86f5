import type { Foundation } from '../foundation/index.js';
import { statusOf } from '../http/error.js';
import { onChange } from '../lib/store.js';
import type { Backend } from './backend.lazy.js';
import { claimsOf } from './claims.lazy.js';
import { readCustomer } from './replies.lazy.js';
import type { Session } from './session.lazy.js';
import type { WithAuth } from './state.js';

/** Looks the current customer up. It never rejects: the outcome is the shell's `user` and `authStatus`. */
export function loadUser(shell: Foundation & WithAuth, backend: Backend, session: Session): Promise<void> {
  const { store, auth } = shell;
  const signIn = session.current();
  let lastSent: string | undefined;

  async function load(): Promise<void> {
    try {
      const user = await session.authorized(async (token) => {
        lastSent = token;
        return readCustomer(shell, (await backend('user', { token })).reply);
      });
      const before = store.get(auth.user);
      if (before && before.customerId !== user.customerId) signIn.queries.clear();
      store.set(auth.lookup, user);
    } catch (error) {
      const { access } = session.tokens.read();
      if (session.current() !== signIn || !store.get(auth.loggedIn)) return;
      // Even a fresh token is refused, so there is no such customer any more.
      if (statusOf(error) === 401 && access === lastSent) session.tokens.expire();
      else store.set(auth.lookup, 'unreachable');
    }
  }
  return (signIn.loadingUser ??= load().finally(() => (signIn.loadingUser = undefined)));
}

/** An opaque token names nobody, so one from another tab may be another customer's. */
export function recheckOpaqueTokens(shell: Foundation & WithAuth, backend: Backend, session: Session): void {
  const { env, store, auth } = shell;
  function recheck(): void {
    const access = store.get(auth.access);
    if (!access || !store.get(auth.provider) || !store.get(auth.user)) return;
    if (!claimsOf(access) && !session.tokens.wasSavedHere(access)) void loadUser(shell, backend, session);
  }
  onChange(store, auth.access, recheck, env.signal);
}
