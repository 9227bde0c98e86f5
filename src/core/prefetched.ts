import type { Customer } from './auth/state.js';
import type { Region } from './currency/state.js';
import type { FlagValues } from './flags/state.js';
import type { Shell } from './shell.js';

/** What the server already fetched, handed over in a `data-bh-state` script so that the browser need not. */
export interface Prefetched {
  user?: Customer;
  flags?: FlagValues;
  region?: Region;
}

export function applyPrefetched({ store, auth, flags, currency }: Shell, prefetched: Prefetched): void {
  if (prefetched.user) store.set(auth.lookup, prefetched.user);
  if (prefetched.flags) store.set(flags.received, prefetched.flags);
  if (prefetched.region) store.set(currency.prefetchedRegion, prefetched.region);
}
