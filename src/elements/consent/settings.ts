import type { Attributes } from '../../core/site/site.js';
import type { Action, Runtime } from '../runtime/definition.js';

/** The globals by which legacy pages talk to OneTrust. */
export interface OneTrustWindow {
  OneTrust?: {
    ToggleInfoDisplay?(): void;
    IsAlertBoxClosed?(): boolean;
    GetDomainData?(): { ShowAlertNotice?: boolean } | undefined;
    isShell?: boolean;
  };
  Optanon?: unknown;
  OnetrustActiveGroups?: unknown;
  OptanonActiveGroups?: unknown;
  OptanonWrapper?(): void;
}

/** Opens our panel, unless the page has another consent tool that would rather open its own. */
export function openConsent(runtime: Runtime, opener?: Attributes): void {
  const { shell } = runtime;
  const following = !shell.store.get(shell.consent.owned);
  if (!shell.env.emit('bh-consent-open', null, { cancelable: following })) return;
  const { OneTrust } = window as OneTrustWindow;
  if (following && OneTrust?.ToggleInfoDisplay && !OneTrust.isShell) OneTrust.ToggleInfoDisplay();
  else runtime.openModal('CONSENT', {}, opener);
}

export const cookieSettings: Action = ({ runtime, attributes }) => openConsent(runtime, attributes());
