import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import { granting } from './set-consent.js';
import type { OneTrustWindow } from './settings.js';

/** On a page without `bh-consent`, takes the groups from OneTrust's global and event. */
export function followOneTrust({ env: { signal }, store, consent, cookies }: Shell): void {
  const follow = (event?: Event): void => {
    const active: unknown =
      (event as CustomEvent | undefined)?.detail ?? (window as OneTrustWindow).OnetrustActiveGroups;
    if (active && !store.get(consent.owned)) store.set(consent.followed, granting(String(active).split(',')));
  };
  // What the page has told us by now, through `setConsent`, stands.
  if (!store.get(consent.followed)) follow();
  addEventListener('OneTrustGroupsUpdated', follow, { signal });
  // A newer choice, made in another tab, outranks what this page was told.
  onChange(store, cookies.raw('OptanonAlertBoxClosed'), () => store.set(consent.followed, null), signal);
}
