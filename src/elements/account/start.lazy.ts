import { atom } from 'jotai/vanilla';
import type { VisitorIds } from '../../core/visitor/ids.lazy.js';
import { watch } from '../../core/lib/store.js';
import { backOff } from '../../core/lib/waiting.js';
import type { Shell } from '../../core/shell.js';
import { isSignInPage } from '../../core/site/login.js';
import type { Runtime } from '../runtime/definition.js';
import { handleArrival } from './arrival.lazy.js';
import { startNotices } from './notices.lazy.js';
import { actOnSignInPage } from './sign-in-pages.lazy.js';

/** Starts the session where there are login cookies, and asks again for as long as the customer cannot be looked up. */
export function keepUserLoaded({ env, store, auth, calls }: Shell): void {
  const { signal } = env;
  let isRetrying = false;

  async function load(): Promise<void> {
    try {
      await (await calls()).account().loadUser();
    } catch {
      store.set(auth.lacksSession, true);
    }
  }

  const isUnreachable = (): boolean => store.get(auth.status) === 'unreachable' && !signal.aborted;
  const retry = (): unknown => isUnreachable() && load();

  async function retryWithBackOff(): Promise<void> {
    if (isRetrying) return;
    isRetrying = true;
    for (let failures = 0; isUnreachable(); failures++) await backOff(failures).then(retry);
    isRetrying = false;
  }

  // Also for a guest with the remains of a sign-in, which the session clears away.
  const hasCookies = atom((get) => {
    const { record, lastLogout } = get(auth.cookies);
    return get(auth.loggedIn) || record.has('lastLogout') || lastLogout === '1';
  });
  watch(store, hasCookies, (has) => has && load(), signal);
  watch(store, auth.status, retryWithBackOff, signal);
  watch(store, auth.provider, retry, signal);
  addEventListener('focus', retry, { signal });
}

export function startAccount(runtime: Runtime, ids: VisitorIds): void {
  const { shell } = runtime;
  const { env, store, auth, page } = shell;
  handleArrival(shell, ids);
  keepUserLoaded(shell);

  startNotices(runtime);

  function checkPage(): void {
    if (store.get(auth.loggedIn) && isSignInPage(store.get(page.site), store.get(page.address).path))
      actOnSignInPage(shell);
  }
  watch(store, page.route, checkPage, env.signal);
}
