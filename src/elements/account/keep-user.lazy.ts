import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';

/** Looks the customer up whenever the cookies show a sign-in, and again when an outage may have passed. */
export function keepUser({ env, store, auth, calls }: Shell): void {
  const { signal } = env;

  async function load(): Promise<void> {
    // Fetched beside the calls' chunk, which would ask for it a round trip later.
    import('../../core/auth/account.lazy.js').catch(() => undefined);
    try {
      const account = await (await calls()).account();
      const isWanted = store.get(auth.status) !== 'ready' && !store.get(auth.leaving);
      if (isWanted) await account.loadUser();
    } catch {
      if (!store.get(auth.user)) store.set(auth.lookup, 'unreachable');
    }
  }

  function retry(): void {
    if (store.get(auth.status) === 'unreachable') void load();
  }

  // Also with a prefetched user: the account's chunk is what notices a logout or a change of account.
  watch(
    store,
    auth.loggedIn,
    (loggedIn) => {
      if (loggedIn) load();
    },
    signal,
  );
  watch(
    store,
    auth.status,
    (status) => {
      if (status === 'loading') load();
    },
    signal,
  );
  watch(store, auth.provider, retry, signal);
  for (const type of ['online', 'focus']) addEventListener(type, retry, { signal });
}
