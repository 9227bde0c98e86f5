import { createCleanup } from '../../core/consent/cleanup.lazy.js';
import { createReceiptSender } from '../../core/consent/send-receipts.lazy.js';
import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { watchGated } from './gated/watch.lazy.js';
import { putBoxInTabOrder, restartTabAfterChoice } from './keyboard.lazy.js';
import { followOneTrust, watchOtherBanner } from './one-trust/follow.lazy.js';
import { createOneTrustSteps } from './one-trust/signals.lazy.js';
import { fillCookiePolicy } from './policy.lazy.js';

function warnOfLateDefault({ env }: Shell): void {
  const { dataLayer } = window as { dataLayer?: unknown };
  const entries = (Array.isArray(dataLayer) ? dataLayer : []) as (ArrayLike<unknown> | null)[];
  const first = entries.find(
    (entry) => entry?.[0] === 'config' || (entry?.[0] === 'consent' && entry[1] === 'default'),
  );
  if (first?.[0] === 'config') {
    env.warn(
      "gtag('config') came before any consent default, so Google's tags ran as if all were granted. " +
        'Inline consent-default.js above them.',
    );
  }
}

export function startConsent(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store, consent } = shell;
  const deleteRefused = createCleanup(shell);
  followOneTrust(shell);
  store.set(consent.laterSteps, {
    deleteRefused,
    releaseGated: watchGated(runtime),
    ...createOneTrustSteps(runtime),
    sendReceipts: createReceiptSender(shell),
  });
  watch(store, consent.owned, (owned) => owned && warnOfLateDefault(shell), env.signal);
  fillCookiePolicy(runtime);
  watchOtherBanner(shell);
  putBoxInTabOrder(runtime);
  restartTabAfterChoice(shell);
}
