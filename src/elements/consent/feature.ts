import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import type { Feature } from '../runtime/feature.js';
import type { ModalView } from '../runtime/modal-kind.js';
import { consent } from './index.js';
import { trackOwnership } from './ownership.js';

function announceChanges({ env, store, consent }: Shell): void {
  const announce = (): unknown => env.emit('bh-consent-change', { consent: store.get(consent.groups) });
  onChange(store, consent.choice, announce, env.signal);
}

/** Without the panel, the box still lets the visitor change their mind. */
function askAgain({ store, consent }: Shell): boolean {
  const owned = store.get(consent.owned);
  if (owned) store.set(consent.askAgain, true);
  return owned;
}

export const consentFeature = {
  tags: [consent],
  modals: {
    CONSENT: {
      load: (): Promise<ModalView> => import('./panel.lazy.js'),
      unlisted: true,
      warm: true,
      drawnIn: 'bh-consent',
      fallBack: askAgain,
    },
  },
  start(runtime: Runtime): void {
    announceChanges(runtime.shell);
    trackOwnership(runtime);
  },
} satisfies Feature;
