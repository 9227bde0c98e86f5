import { FLAG_ID, SHARED_FLAG_ID } from '../../core/config/cookies.js';
import type { FlagsConfig } from '../../core/config/integrations.js';
import { flagContext } from '../../core/flags/context.js';
import type { FlagDetails, FlagValues } from '../../core/flags/state.js';
import type { UpstreamOptions } from '../upstream.js';
import { contextOf, type Visit } from '../visit.js';
import { createFlagCache, type FlagCache } from './flag-cache.js';

const MODE_FLAG = 'maintenance-mode';

const caches = new WeakMap<FlagsConfig, FlagCache>();

/** One cache for each config, so that the handler and `prefetch` share it. */
function cacheOf(visit: Visit): FlagCache | undefined {
  const { store, config } = contextOf(visit).shell;
  const { flags } = store.get(config);
  if (!flags?.clientId) return undefined;
  const cache = caches.get(flags) ?? createFlagCache(flags, contextOf(visit).settings);
  caches.set(flags, cache);
  return cache;
}

/** The visitor's flags, where they arrive in time. */
export async function fetchFlags(
  visit: Visit,
  options: UpstreamOptions,
): Promise<{ flags: FlagValues; flagDetails: FlagDetails } | undefined> {
  const { store, config, consent, cookies, auth } = contextOf(visit).shell;
  const id = store.get(consent.groups).C0002 ? store.get(cookies.text('flag_id')) : undefined;
  const flagId = id && FLAG_ID.test(id) ? id : SHARED_FLAG_ID;
  const context = flagContext(flagId, store.get(auth.user), store.get(config).flags?.context);
  const evaluation = await cacheOf(visit)?.get(context, options);
  if (!evaluation) return undefined;
  // Copied, since the caller may change a visit and the cache serves others too.
  const { values, details, hash } = structuredClone(evaluation);
  const signed = hash && { signed: { context: JSON.stringify(context), hash } };
  return { flags: values, flagDetails: { flagId, byKey: details, ...signed } };
}

/** Whether the site is closed is asked once for all visitors, so that the calls do not grow with the traffic. */
export async function refreshSiteMode(visit: Visit, options: UpstreamOptions): Promise<void> {
  const { store, config } = contextOf(visit).shell;
  const cache = store.get(config).maintenance ? undefined : cacheOf(visit);
  await cache?.get(cache.sharedContext, options);
}

/** Gives a visit that has no flags of its own the site's last known maintenance mode. */
export function applySiteMode(visit: Visit): void {
  const { store, flags } = contextOf(visit).shell;
  const mode = cacheOf(visit)?.lastShared()?.values[MODE_FLAG];
  if (mode) store.set(flags.received, { [MODE_FLAG]: mode });
}
