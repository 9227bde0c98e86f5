import { atom } from 'jotai/vanilla';
import { customerIdFrom } from '../../core/auth/ecid.js';
import type { VisitorIds } from '../../core/consent/ids.lazy.js';
import { watch } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

const RESET_NOTE = 'bh-shell:reset';

/** A reset token lives in memory only, so a reload loses it. The next page learns that much, and not the token. */
function explainLostResets({ env, store, modals }: Shell): void {
  const isReload = attempt(() => sessionStorage.getItem(RESET_NOTE)) === location.pathname + location.search;
  attempt(() => sessionStorage.removeItem(RESET_NOTE));
  if (isReload) modals.show({ name: 'RESET_PASSWORD', props: {}, reason: 'resetInterrupted' });
  function leaveNote(): void {
    if (store.get(modals.active)?.name !== 'RESET_PASSWORD_COMPLETE') return;
    attempt(() => sessionStorage.setItem(RESET_NOTE, location.pathname + location.search));
  }
  addEventListener('pagehide', leaveNote, { signal: env.signal });
}

/** Acts on the parameters that a link in an email arrives with. */
export function handleArrival(shell: Shell, ids: VisitorIds): void {
  const { env, store, page, consent, modals } = shell;
  const { search } = store.get(page.address);
  const parameters = new URLSearchParams(search);
  if (!store.get(page.site).own) return;

  explainLostResets(shell);
  const resetToken = parameters.get('reset-token');
  if (resetToken) {
    const rest = search.replace(/[?&]reset-token=[^&]*/g, '').replace(/^&/, '?');
    history.replaceState(history.state, '', location.origin + location.pathname + rest + location.hash);
    modals.show({ name: 'RESET_PASSWORD_COMPLETE', props: {}, resetToken });
  }

  // Held in memory until there is consent to use it.
  let customerId = customerIdFrom(search);
  const createSession = (granted: boolean): void => {
    const id = customerId;
    if (!granted || !id) return;
    customerId = undefined;
    // The visitor loses nothing where this fails: they stay a guest.
    shell
      .calls()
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
