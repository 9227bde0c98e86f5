import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import type { Feature } from '../runtime/definition.js';

function waitForConsent({ store, consent, newsletter }: Shell, modal: Modal): boolean {
  const asking = store.get(consent.asking);
  if (asking) store.set(newsletter.waitingPopup, modal);
  return asking;
}

export const newsletterFeature = {
  modals: { NEWSLETTER: { intercept: waitForConsent } },
} satisfies Feature;
