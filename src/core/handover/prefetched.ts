import type { WithAuth } from '../auth/state.js';
import type { Region, WithCurrency } from '../currency/state.js';
import type { FlagDetails, FlagValues, WithFlags } from '../flags/state.js';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';

type Parts = Foundation & WithAuth & WithCurrency & WithFlags;

/** What the server already fetched, handed over in a `data-bh-state` script so that the browser need not. */
export interface Prefetched {
  user?: Customer;
  flags?: FlagValues;
  /** What the flags' evaluation events need. For the shell's own use. */
  flagDetails?: FlagDetails;
  region?: Region;
}

/** The same as it stands in the page, with the `signInMark` of the visitor whom it is for. */
export interface Handover extends Prefetched {
  mark?: number;
}

/** Tells one sign-in from another, without putting its token into the page. */
export const signInMark = ({ store, auth }: Parts): number =>
  [...(store.get(auth.access) ?? '')].reduce((mark, letter) => (mark * 31 + letter.charCodeAt(0)) | 0, 0);

export function applyPrefetched({ store, auth, flags, currency }: Parts, prefetched: Prefetched): void {
  if (prefetched.user) store.set(auth.lookup, prefetched.user);
  if (prefetched.flags) {
    flags.details = prefetched.flagDetails;
    store.set(flags.received, prefetched.flags);
  }
  if (prefetched.region) store.set(currency.prefetchedRegion, prefetched.region);
}

/** Back may restore a page from the cache after the visitor has changed: then only the region still holds. */
export const adoptPrefetched = (shell: Parts, handed: Handover): void =>
  applyPrefetched(shell, handed.mark === signInMark(shell) ? handed : { region: handed.region });
