import { consentWhere } from '../../core/config/consent.js';
import { findChoice, oneOf } from '../../core/config/rules.js';
import type { Switches } from '../../core/consent/cookie.js';
import { isRecord } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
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

export const granting = (groups: readonly string[]): Switches =>
  Object.fromEntries(groups.map((group) => [group, true]));

/** The id of the group or service that a name stands for, in any letter case. */
export const findId = ({ store, consent }: Shell, name: string): string | undefined =>
  findChoice(Object.keys(store.get(consent.groups)), name);

/** The script API's `setConsent`. */
export function setConsent(shell: Shell, given: Switches | readonly string[]): void {
  const { env, store, cookies, consent } = shell;
  const isList = Array.isArray(given);
  const ids = Object.keys(store.get(consent.groups));
  const type = isList ? 'string' : 'boolean';
  if (!(isList || isRecord(given)) || Object.values(given).some((value) => typeof value !== type))
    return env.warn({
      path: 'setConsent',
      value: given,
      expected: `a list of ${ids}, or true or false for each`,
    });

  const wanted: Switches = isList ? consentWhere(() => false, store.get(consent.ids)) : {};
  for (const [name, isWanted] of Object.entries(isList ? granting(given) : given)) {
    const id = findId(shell, name);
    if (id) wanted[id] = isWanted as boolean;
    else env.warn({ path: 'setConsent id', value: name, ...oneOf(ids) });
  }
  if (store.get(consent.owned)) return consent.choose(wanted, 'script');
  if (!Object.keys(wanted).length) return;

  // A follower leaves the other tool's cookie alone. What is not named stays, which another tab may have changed.
  cookies.sync();
  const told = { ...store.get(consent.groups), ...wanted };
  for (const [id, group] of store.get(consent.services)) told[id] = wanted[id] ?? wanted[group] ?? told[id];
  store.set(consent.followed, told);
}
