import { LRUCache } from 'lru-cache';
import { SHARED_FLAG_ID } from '../../core/config/cookies.js';
import type { FlagContext, FlagsConfig } from '../../core/config/integrations.js';
import { flagContext } from '../../core/flags/context.js';
import type { FlagDetails, FlagValues } from '../../core/flags/state.js';
import { isRecord, ageOf } from '../../core/lib/values.js';
import { toBase64 } from '../digest.js';
import { callUpstream, DEADLINE, jsonPost, type UpstreamOptions } from '../upstream.js';
import { keepFresh, type CachedAnswer } from '../keep-fresh.js';
import type { Settings } from '../settings.js';

const SERVICE = 'https://app.launchdarkly.com';

export interface Evaluation {
  values: FlagValues;
  details: FlagDetails['byKey'];
  /** What a `hash` function gave for the context. */
  hash?: string;
}

type Source = Pick<Settings, 'hashContext' | 'warn'>;

const toBase64Url = (text: string): string =>
  toBase64(new TextEncoder().encode(text)).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');

function readEvaluation(reply: unknown): Evaluation | undefined {
  if (!isRecord(reply)) return undefined;
  const entries = Object.entries(reply);
  if (!entries.every((entry): entry is [string, Record<string, unknown>] => isRecord(entry[1])))
    return undefined;
  const flags = entries
    .filter(([, flag]) => !flag.deleted)
    .map(([key, { value, ...rest }]) => ({ key, value, rest }));
  return {
    values: Object.fromEntries(flags.map(({ key, value }) => [key, value])),
    details: Object.fromEntries(flags.map(({ key, rest }) => [key, rest])),
  };
}

/** A function that fails must not fail the page. Without its hash the service would refuse the call. */
async function hashOf(context: FlagContext, { hashContext, warn }: Source): Promise<string | undefined> {
  const hash: unknown = await (async () => hashContext?.(structuredClone(context)))().catch(() => undefined);
  if (typeof hash === 'string' && hash) return hash;
  return void warn('config.flags.hash threw, or gave no text, so flags were not evaluated.');
}

/** Makes the call that LaunchDarkly's browser SDK would. */
async function evaluate(
  { clientId = '', baseUrl = SERVICE, useReport, withReasons, hash: fixed }: FlagsConfig,
  context: FlagContext,
  source: Source,
  options: UpstreamOptions,
): Promise<Evaluation | undefined> {
  const own = source.hashContext && (await hashOf(context, source));
  if (source.hashContext && !own) return undefined;
  const hash = own ?? fixed;
  const path = useReport ? 'context' : `contexts/${toBase64Url(JSON.stringify(context))}`;
  const url = new URL(`${baseUrl}/sdk/evalx/${encodeURIComponent(clientId)}/${path}`);
  if (typeof hash === 'string') url.searchParams.set('h', hash);
  if (withReasons) url.searchParams.set('withReasons', 'true');
  const init = useReport ? { ...jsonPost(context), method: 'REPORT' } : {};
  const evaluation = readEvaluation(await callUpstream(url.href, init, options));
  return evaluation && { ...evaluation, hash: own };
}

const ASK_EVERY_MS = 4000;
/** An older evaluation is not used, except for the shared context in an outage. */
const MAX_AGE_MS = 8000;
const CACHE_BYTES = 8 * 1024 * 1024;
const CACHE_ENTRIES = 10_000;

type Entry = CachedAnswer<Evaluation>;

export interface FlagCache {
  /** The context of every visitor without performance consent. It is never dropped. */
  sharedContext: FlagContext;
  /** The last evaluation of the shared context, however old. */
  lastShared(): Evaluation | undefined;
  /** Waits no longer than the timeout. With none left, it gives what it has. */
  get(context: FlagContext, options: UpstreamOptions): Promise<Evaluation | undefined>;
}

const recentOf = ({ known }: Entry): Evaluation | undefined =>
  known && ageOf(known.askedAt) < MAX_AGE_MS ? known.value : undefined;

export function createFlagCache(config: FlagsConfig, source: Source): FlagCache {
  const sharedContext = flagContext(SHARED_FLAG_ID, null, config.context);
  const sharedKey = JSON.stringify(sharedContext);
  const shared: Entry = { askedAt: -Infinity };
  const others = new LRUCache<string, Entry>({ maxSize: CACHE_BYTES, max: CACHE_ENTRIES });
  const lastShared = (): Evaluation | undefined => shared.known?.value;

  async function get(context: FlagContext, options: UpstreamOptions): Promise<Evaluation | undefined> {
    const { timeout = DEADLINE } = options;
    const key = JSON.stringify(context);
    const entry = key === sharedKey ? shared : (others.get(key) ?? { askedAt: -Infinity });
    await keepFresh(entry, {
      every: ASK_EVERY_MS,
      timeout,
      isKnownUsable: !!recentOf(entry),
      ask: () => evaluate(config, context, source, { ...options, timeout: Math.max(timeout, ASK_EVERY_MS) }),
      onChange() {
        if (entry === shared) return;
        // The cache weighs a value only as it comes in.
        others.delete(key);
        others.set(key, entry, { size: key.length + JSON.stringify(entry.known ?? '').length });
      },
    });
    return entry === shared ? lastShared() : recentOf(entry);
  }

  return { sharedContext, lastShared, get };
}
