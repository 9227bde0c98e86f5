import { complaint } from '../../core/config/complaint.js';
import { consentWhere } from '../../core/config/consent.js';
import type { Switches } from '../../core/consent/state.js';
import { isRecord } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

export const granting = (groups: readonly string[]): Switches =>
  Object.fromEntries(groups.map((group) => [group, true]));

/** The script API's `setConsent`. */
export function setConsent({ env, store, consent }: Shell, groups: Switches | readonly string[]): void {
  const listed = Array.isArray(groups);
  const ids = store.get(consent.ids);
  const type = listed ? 'string' : 'boolean';
  if (!(listed || isRecord(groups)) || Object.values(groups).some((value) => typeof value !== type))
    return env.warn(complaint('setConsent', groups, `a list of ${ids}, or true or false for each`));
  const wanted = listed ? granting(groups) : { ...store.get(consent.groups), ...(groups as Switches) };
  // A follower leaves the other tool's cookie alone.
  if (store.get(consent.owned)) consent.choose(consentWhere((group) => wanted[group], ids));
  else store.set(consent.followed, wanted);
}
