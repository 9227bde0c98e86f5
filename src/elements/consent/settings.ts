import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site.js';
import type { Action } from '../base/definition.js';

/** The globals by which legacy pages talk to OneTrust. */
export interface OneTrustWindow {
  OneTrust?: { ToggleInfoDisplay?(): void; IsAlertBoxClosed?(): boolean; isShell?: boolean };
  OnetrustActiveGroups?: unknown;
  OptanonWrapper?(): void;
}

/** Opens our panel, unless the page has another consent tool that would rather open its own. */
export function openConsent(shell: Shell, opener?: Attributes): void {
  const following = !shell.store.get(shell.consent.owned);
  if (!shell.env.emit('bh-consent-open', null, { cancelable: following })) return;
  const { OneTrust } = window as OneTrustWindow;
  if (following && OneTrust?.ToggleInfoDisplay && !OneTrust.isShell) OneTrust.ToggleInfoDisplay();
  else shell.openModal('CONSENT', {}, opener);
}

export const cookieSettings: Action = ({ shell, attributes }) => openConsent(shell, attributes());
