import type { WithAuth } from '../auth/state.js';
import type { WithConsent } from '../consent/state.js';
import type { Region, WithCurrency } from '../currency/state.js';
import type { FlagDetails, FlagValues, WithFlags } from '../flags/state.js';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';
import { fingerprint } from '../lib/values.js';
import type { ContentPart } from '../foundation/content.js';

type Parts = Foundation & WithAuth & WithConsent & WithCurrency & WithFlags;

/** What the server already fetched, handed over in a `data-bh-state` script so that the browser need not. */
export interface Prefetched {
  user?: Customer;
  flags?: FlagValues;
  /** What the flags' evaluation events need. For the shell's own use. */
  flagDetails?: FlagDetails;
  region?: Region;
  /** The visitor's ISO 3166 code, where `consent.regions` needs it. For the shell's own use. */
  regionCode?: string;
}

/** The same as it stands in the page, with the `accessTokenFingerprint` of the visitor whom it is for. */
export interface Handover extends Prefetched {
  tokenFingerprint?: number;
  content?: ContentPart;
}

/** Tells one sign-in from another, without putting its token into the page. */
export const accessTokenFingerprint = ({ store, auth }: Parts): number =>
  fingerprint(store.get(auth.cookies).live.access ?? '');

export function applyPrefetched(
  { store, auth, consent, contentParts, flags, currency }: Parts,
  prefetched: Handover,
): void {
  const { content } = prefetched;
  // The last two, a header's and a footer's, since a router may bring new ones with each page.
  if (content) store.set(contentParts, (earlier) => [...earlier.slice(-1), content]);
  if (prefetched.user)
    store.set(auth.prefetched, { user: prefetched.user, access: store.get(auth.cookies).live.access });
  if (prefetched.flags) {
    flags.details = prefetched.flagDetails;
    store.set(flags.received, prefetched.flags);
  }
  if (prefetched.region) store.set(currency.prefetchedRegion, prefetched.region);
  if (prefetched.regionCode) store.set(consent.foundRegion, prefetched.regionCode);
}

/** Back may restore a page from the cache after the visitor has changed: then their user and flags no longer hold. */
export const adoptPrefetched = (shell: Parts, handed: Handover): void =>
  applyPrefetched(
    shell,
    handed.tokenFingerprint === accessTokenFingerprint(shell)
      ? handed
      : { ...handed, user: undefined, flags: undefined },
  );
