import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import type { Feature } from '../runtime/feature.js';

function waitForConsent({ store, consent, newsletter }: Shell): boolean {
  const asking = store.get(consent.boxShown);
  if (asking) store.set(newsletter.popupWanted, true);
  return asking;
}

function resetOnRouteChange({ shell: { env, store, page, newsletter } }: Runtime): void {
  const reset = (): void => {
    if (store.get(newsletter.signup).status !== 'SUBMITTING')
      store.set(newsletter.signup, { status: 'IDLE' });
  };
  onChange(store, page.route, reset, env.signal);
}

export const newsletterFeature = {
  modals: { NEWSLETTER: { load: () => import('./popup.lazy.js'), divert: waitForConsent } },
  start: resetOnRouteChange,
} satisfies Feature;
