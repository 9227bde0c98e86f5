import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';

/** Looks the customer up whenever the cookies show a sign-in, and again when an outage may have passed. */
export function keepUser({ env, store, auth, calls }: Shell): void {
  const { signal } = env;
  const load = (): Promise<void> =>
    calls().then(
      ({ loadUser }) => (store.get(auth.user) || !store.get(auth.loggedIn) ? undefined : loadUser()),
      () => void (store.get(auth.user) ?? store.set(auth.lookup, 'unreachable')),
    );
  // Also with a prefetched user: the calls' chunk is what notices a logout or a change of account.
  watch(store, auth.loggedIn, (loggedIn) => loggedIn && load(), signal);
  watch(store, auth.status, (status) => status === 'loading' && load(), signal);
  for (const type of ['online', 'focus']) {
    addEventListener(type, () => store.get(auth.status) === 'unreachable' && load(), { signal });
  }
}
