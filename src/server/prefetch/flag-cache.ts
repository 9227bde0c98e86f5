import type { FlagsConfig } from '../../core/config/flags.js';
import { SHARED_FLAG_ID } from '../../core/consent/flag-id.js';
import { type FlagContext, flagContext } from '../../core/flags/context.js';
import { createBoundedCache } from '../bounded-cache.js';
import { DEADLINE, type UpstreamOptions, within } from '../upstream.js';
import { type Evaluation, evaluate } from './flag-service.js';

/** A context is asked for this often at most, whether the last call succeeded or not. */
const ASK_EVERY_MS = 4000;
/** An older evaluation is not used, except for the shared context in an outage. */
const MAX_AGE_MS = 8000;
const CACHE_BYTES = 8 * 1024 * 1024;

interface Entry {
  askedAt: number;
  /** The call in flight. On workerd it never settles if the request that made it ends first. */
  call?: Promise<void>;
  known?: { evaluation: Evaluation; askedAt: number };
}

export interface FlagCache {
  /** The context of every visitor without performance consent. It is never dropped. */
  sharedContext: FlagContext;
  /** The last evaluation of the shared context, however old. */
  lastShared(): Evaluation | undefined;
  /** Waits no longer than the timeout. With none left, it gives what it has. */
  get(context: FlagContext, options: UpstreamOptions): Promise<Evaluation | undefined>;
}

/** A clock that was set back makes everything old. */
function ageOf(time: number): number {
  const age = Date.now() - time;
  return age < 0 ? Infinity : age;
}

const recentOf = ({ known }: Entry): Evaluation | undefined =>
  known && ageOf(known.askedAt) < MAX_AGE_MS ? known.evaluation : undefined;

export function createFlagCache(config: FlagsConfig): FlagCache {
  const sharedContext = flagContext(SHARED_FLAG_ID, null, config.context);
  const sharedKey = JSON.stringify(sharedContext);
  const shared: Entry = { askedAt: -Infinity };
  const others = createBoundedCache<Entry>(CACHE_BYTES);
  const lastShared = (): Evaluation | undefined => shared.known?.evaluation;

  function keep(key: string, entry: Entry): void {
    if (entry !== shared) others.set(key, entry, JSON.stringify(entry.known ?? '').length);
  }

  async function ask(
    key: string,
    entry: Entry,
    context: FlagContext,
    options: UpstreamOptions,
  ): Promise<void> {
    const askedAt = Date.now();
    entry.askedAt = askedAt;
    keep(key, entry);
    // The call outlives the page's wait, so that a slow service still informs the pages that follow.
    const timeout = Math.max(options.timeout ?? DEADLINE, ASK_EVERY_MS);
    const evaluation = await evaluate(config, context, { ...options, timeout });
    if (entry.askedAt === askedAt) entry.call = undefined;
    const isOvertaken = entry.known && ageOf(entry.known.askedAt) < ageOf(askedAt);
    if (!evaluation || isOvertaken) return;
    entry.known = { evaluation, askedAt };
    keep(key, entry);
  }

  async function get(context: FlagContext, options: UpstreamOptions): Promise<Evaluation | undefined> {
    const { timeout = DEADLINE } = options;
    const key = JSON.stringify(context);
    const entry = key === sharedKey ? shared : (others.get(key) ?? { askedAt: -Infinity });
    const asks = timeout > 0 && ageOf(entry.askedAt) >= ASK_EVERY_MS;
    if (asks) entry.call = ask(key, entry, context, options);
    // The page that asks always waits, since workerd cancels a request's calls when it ends.
    if (entry.call && (asks || !recentOf(entry))) await within(timeout - ageOf(entry.askedAt), entry.call);
    return entry === shared ? lastShared() : recentOf(entry);
  }

  return { sharedContext, lastShared, get };
}
