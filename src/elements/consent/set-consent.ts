import { complaint } from '../../core/config/complaint.js';
import { type Consent, CONSENT_GROUPS, consentWhere } from '../../core/config/consent.js';
import { isRecord } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

/** The script API's `setConsent`. */
export function setConsent(
  { env, store, consent }: Shell,
  groups: Partial<Consent> | readonly string[],
): void {
  const listed = Array.isArray(groups);
  if (!listed && !isRecord(groups))
    return env.warn(complaint('setConsent', groups, `an object or list of ${CONSENT_GROUPS}`));
  const merged = { ...store.get(consent.groups), ...groups };
  const wanted = consentWhere((group) => (listed ? groups.includes(group) : merged[group] === true));
  // A follower leaves the other tool's cookie alone.
  if (store.get(consent.owned)) consent.choose(wanted);
  else store.set(consent.followed, wanted);
}
