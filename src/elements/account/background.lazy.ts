import type { VisitorIds } from '../../core/consent/ids.lazy.js';
import { watch } from '../../core/lib/store.js';
import { once } from '../../core/lib/values.js';
import { isSignInPage } from '../../core/site/login.js';
import type { Runtime } from '../runtime/definition.js';
import { handleArrival } from './arrival.lazy.js';
import { keepUser } from './keep-user.lazy.js';

export function startAccount(runtime: Runtime, ids: VisitorIds): void {
  const { shell } = runtime;
  const { env, store, auth, page } = shell;
  handleArrival(shell, ids);
  keepUser(shell);

  // A guest fetches neither of these chunks.
  const startNotices = once(async () => (await import('./notices.lazy.js')).startNotices(runtime));
  watch(
    store,
    auth.loggedIn,
    (loggedIn) => {
      if (loggedIn) startNotices().catch(shell.report);
    },
    env.signal,
  );

  function checkPage(): void {
    if (!store.get(auth.loggedIn) || !isSignInPage(store.get(page.site), store.get(page.address).path))
      return;
    import('./sign-in-pages.lazy.js').then(({ actOnSignInPage }) => actOnSignInPage(shell), shell.report);
  }
  watch(store, page.route, checkPage, env.signal);
}
