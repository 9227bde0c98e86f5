import { checkRegion } from '../../core/currency/replies.js';
import type { Region } from '../../core/currency/state.js';
import { isRegionKnown } from '../../core/currency/upkeep.lazy.js';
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
import { originOf, PRIVATE, type Visit } from '../visit.js';
import { applySiteMode, fetchFlags } from './flags.js';

export interface PrefetchOptions extends UpstreamOptions {
  /** The visitor's address, for the region. Only the deployment knows which header to trust for it. */
  ip?: string | null;
}

/** An expired token is left to the browser: a refresh here could race the visitor's other tabs. */
async function fetchUser(shell: Shell, options: UpstreamOptions): Promise<Customer | undefined> {
  const token = shell.store.get(shell.auth.access);
  if (!token) return undefined;
  return checkCustomer(await callUpstream(endpointUrl(shell, 'user'), jsonPost({ token }), options));
}

/** A customer's flags are evaluated for their id, so the two calls share one deadline. */
async function fetchUserAndFlags(visit: Visit, inTime: () => UpstreamOptions): Promise<Prefetched> {
  if (visit.persona !== 'logged-in') return { ...(await fetchFlags(visit, inTime())) };
  const { shell } = originOf(visit);
  const user = await fetchUser(shell, inTime());
  if (!user) return {};
  applyPrefetched(shell, { user });
  return { user, ...(await fetchFlags(visit, inTime())) };
}

async function fetchRegion(shell: Shell, options: PrefetchOptions): Promise<Region | undefined> {
  if (!options.ip || isRegionKnown(shell)) return undefined;
  const url = endpointUrl(shell, 'region');
  const query = `${url.includes('?') ? '&' : '?'}ip=${encodeURIComponent(options.ip)}`;
  return checkRegion(await callUpstream(url + query, {}, options));
}

/** Adds the user, flags and region that arrive in time to a visit, and gives it back. The browser fetches the rest. */
export async function prefetch(visit: Visit, options: PrefetchOptions = {}): Promise<Visit> {
  checkUpstreamOptions(options);
  const { shell, request } = originOf(visit);
  const deadline = deadlineOf(request, options);
  const inTime = (): PrefetchOptions => ({ ...options, timeout: deadline - Date.now() });
  const [personal, region] = await Promise.all([
    fetchUserAndFlags(visit, inTime),
    fetchRegion(shell, inTime()),
  ]);
  applyPrefetched(shell, { ...personal, region });
  if (!personal.flags) applySiteMode(visit);
  return Object.assign(visit, personal, region && { region }, {
    maintenance: shell.store.get(shell.maintenance),
    headers: { ...visit.headers, ...PRIVATE },
  });
}
