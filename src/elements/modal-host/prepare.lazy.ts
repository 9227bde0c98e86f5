import { atom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { whenIdle } from '../runtime/idle.lazy.js';
import { placedModalHost } from './placement.js';

/**
 * Fetches the modals for a customer, or on a page that has placed a modal host. Elsewhere they wait for a sign of
 * intent, since most visitors to a partner's page never open one.
 */
export async function prepareModals({ shell, elements, loadReact }: Runtime): Promise<void> {
  const { env, store, auth, modals } = shell;
  const areLikely = atom((get) => get(auth.loggedIn) || !!placedModalHost(get(elements)));
  async function prepare(isLikely: boolean): Promise<void> {
    if (!isLikely) return;
    await whenIdle();
    store.set(modals.isExpected, true);
  }
  watch(store, areLikely, prepare, env.signal);
  // Awaited, so that the prefetched pages do not compete with React. After a failure it is asked for again anyway.
  if (store.get(areLikely)) await loadReact().catch(() => undefined);
}
