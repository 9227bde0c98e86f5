import { hasRegion } from '../../core/currency/cookie.js';
import { checkPlace, type Place } from '../../core/place/reply.js';
import { applyPrefetched, type Prefetched } from '../../core/handover/prefetched.js';
import { endpointUrl } from '../../core/http/urls.js';
import { checkCustomer, type Customer } from '../../core/lib/customer.js';
import type { Shell } from '../../core/shell.js';
import {
  callUpstream,
  checkUpstreamOptions,
  deadlineOf,
  jsonPost,
  type UpstreamOptions,
} from '../upstream.js';
import { contextOf, PRIVATE, type Visit } from '../visit.js';
import { applySiteMode, fetchFlags } from './flags.js';
import { refreshContent } from '../content.js';

export interface PrefetchOptions extends UpstreamOptions {
  /** The visitor's address, for the region. Only the deployment knows which header to trust for it. */
  ip?: string | null;
}

/** An expired token is left to the browser: a refresh here could race the visitor's other tabs. */
async function fetchUser(shell: Shell, options: UpstreamOptions): Promise<Customer | undefined> {
  const token = shell.store.get(shell.auth.cookies).live.access;
  if (!token) return undefined;
  return checkCustomer(await callUpstream(endpointUrl(shell, 'user'), jsonPost({ token }), options));
}

/** The flags are evaluated for the customer's id and under their consent, so those come first, within one deadline. */
async function fetchUserAndFlags(
  visit: Visit,
  remaining: () => UpstreamOptions,
  located: Promise<unknown> | undefined,
): Promise<Prefetched> {
  const { shell } = contextOf(visit);
  const isCustomer = visit.persona === 'logged-in';
  const user = isCustomer ? await fetchUser(shell, remaining()) : undefined;
  if (isCustomer && !user) return {};
  applyPrefetched(shell, { user });
  if (located) await located;
  return { ...(user && { user }), ...(await fetchFlags(visit, remaining())) };
}

async function fetchPlace(shell: Shell, options: PrefetchOptions): Promise<Place> {
  const { store, consent, currency } = shell;
  const [needsRegion, needsCode] = [!hasRegion(store.get(currency.stored)), store.get(consent.waiting)];
  if (!options.ip || !(needsRegion || needsCode)) return {};
  const url = endpointUrl(shell, 'region');
  const query = `${url.includes('?') ? '&' : '?'}ip=${encodeURIComponent(options.ip)}`;
  const { region, regionCode } = checkPlace(await callUpstream(url + query, {}, options)) ?? {};
  const place = {
    ...(needsRegion && region && { region }),
    ...(store.get(consent.locating) && regionCode && { regionCode }),
  };
  applyPrefetched(shell, place);
  return place;
}

/** Adds the user, flags, region and content that arrive in time to a visit, and gives it back. The browser fetches the rest. */
export async function prefetch(visit: Visit, options: PrefetchOptions = {}): Promise<Visit> {
  checkUpstreamOptions(options);
  const { shell, request } = contextOf(visit);
  const deadline = deadlineOf(request, options);
  const remaining = (): PrefetchOptions => ({ ...options, timeout: deadline - Date.now() });
  // Where consent hangs on the region, the flags wait for it, and so it gets only half of the time.
  const early = shell.store.get(shell.consent.waiting)
    ? fetchPlace(shell, { ...options, timeout: (deadline - Date.now()) / 2 })
    : undefined;
  const [personal, place] = await Promise.all([
    fetchUserAndFlags(visit, remaining, early),
    early ?? fetchPlace(shell, remaining()),
    refreshContent(shell, remaining()),
  ]);
  applyPrefetched(shell, personal);
  if (!personal.flags) applySiteMode(visit);
  return Object.assign(visit, personal, place, {
    consent: shell.store.get(shell.consent.groups),
    maintenance: shell.store.get(shell.maintenance),
    headers: { ...visit.headers, ...PRIVATE },
  });
}
