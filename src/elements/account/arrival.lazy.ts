import { atom } from 'jotai/vanilla';
import type { VisitorIds } from '../../core/visitor/ids.lazy.js';
import { onRestore } from '../../core/lib/waiting.js';
import { watch } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

const KEY = 85;

/** The customer id in a query's `ecid`. It is decoded exactly once, and a `+` in it is a `+`. */
export function customerIdFrom(search: string): string | undefined {
  const encoded = /[?&]ecid=([^&#]*)/.exec(search)?.[1] ?? '';
  const masked = attempt(() => decodeURIComponent(encoded));
  return (
    masked?.replace(/[^]/g, (character) => String.fromCharCode(character.charCodeAt(0) ^ KEY)) || undefined
  );
}

const RESET_NOTE = 'bh-shell:reset';

/** A reset token lives in memory only, so a reload loses it. The next page learns that much, and not the token. */
function reportInterruptedReset({ env, store, modals }: Shell): void {
  const isReload = attempt(() => sessionStorage.getItem(RESET_NOTE)) === location.pathname + location.search;
  attempt(() => sessionStorage.removeItem(RESET_NOTE));
  const interrupt = (): void =>
    modals.show({ name: 'RESET_PASSWORD', props: {}, reason: 'resetInterrupted' });
  // The link may have been opened again.
  if (isReload && !store.get(modals.active)) interrupt();
  const isResetting = (): boolean => store.get(modals.active)?.name === 'RESET_PASSWORD_COMPLETE';
  function rememberOpenReset(): void {
    if (isResetting()) attempt(() => sessionStorage.setItem(RESET_NOTE, location.pathname + location.search));
  }
  addEventListener('pagehide', rememberOpenReset, { signal: env.signal });
  // Or whoever presses Back could set the password.
  onRestore(() => isResetting() && interrupt(), env.signal);
}

/** Acts on the parameters that a link in an email arrives with. */
export function handleArrival(shell: Shell, ids: VisitorIds): void {
  const { env, store, page, consent } = shell;
  const { search } = store.get(page.address);
  if (!store.get(page.site).own) return;

  reportInterruptedReset(shell);

  // Held in memory until there is consent to use it.
  let customerId = customerIdFrom(search);
  const createSession = (granted: boolean): void => {
    const id = customerId;
    if (!granted || !id) return;
    customerId = undefined;
    // The visitor loses nothing where this fails: they stay a guest.
    shell
      .calls({ canWait: true })
      .then((api) => api.createSessionId(id, store.get(ids.experimentId)))
      .catch(() => undefined);
  };
  watch(
    store,
    atom((get) => get(consent.groups).C0004),
    createSession,
    env.signal,
  );
}
