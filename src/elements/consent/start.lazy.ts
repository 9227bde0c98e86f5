import { atom } from 'jotai/vanilla';
import { clearRefused } from '../../core/consent/cleanup.lazy.js';
import { sendReceipts } from '../../core/consent/send-receipts.lazy.js';
import { whenTrue } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { putBoxInTabOrder, restartTabAfterChoice } from './keyboard.lazy.js';
import { followOneTrust, watchOtherBanner } from './one-trust/follow.lazy.js';
import { signalConsent } from './signals.lazy.js';

async function startReceipts(shell: Shell): Promise<void> {
  const endpoint = atom((get) => get(shell.config).endpoints?.consent);
  await whenTrue(shell.store, endpoint, shell.env.signal);
  sendReceipts(shell);
}

export function startConsent(runtime: Runtime): void {
  const { shell } = runtime;
  clearRefused(shell);
  followOneTrust(shell);
  void startReceipts(shell);
  signalConsent(runtime);
  watchOtherBanner(shell);
  putBoxInTabOrder(runtime);
  restartTabAfterChoice(shell);
}
