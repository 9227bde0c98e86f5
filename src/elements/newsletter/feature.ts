import { onChange } from '../../core/lib/store.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import type { Feature } from '../runtime/feature.js';

function waitForConsent({ store, consent, newsletter }: Shell, modal: Modal): boolean {
  const asking = store.get(consent.asking);
  if (asking) store.set(newsletter.waitingPopup, modal);
  return asking;
}

function resetOnRouteChange({ shell: { env, store, page, newsletter } }: Runtime): void {
  const reset = (): void => {
    const { status, form } = store.get(newsletter.signup);
    if (status !== 'SUBMITTING') store.set(newsletter.signup, { status: 'IDLE', form });
  };
  onChange(store, page.route, reset, env.signal);
}

export const newsletterFeature = {
  modals: { NEWSLETTER: { load: () => import('./popup.lazy.js'), divert: waitForConsent } },
  start: resetOnRouteChange,
} satisfies Feature;
