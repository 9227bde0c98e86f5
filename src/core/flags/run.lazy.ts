import { atom, type Atom } from 'jotai/vanilla';
import type { WithAuth } from '../auth/state.js';
import type { WithConsent } from '../consent/state.js';
import type { Chunk } from '../foundation/chunks.js';
import type { Foundation } from '../foundation/index.js';
import { dequeueAll, onChange, watch } from '../lib/store.js';
import { attempt, toJson } from '../lib/values.js';
import { backOff } from '../lib/waiting.js';
import { flagContext } from './context.js';
import { createHashes } from './hashes.lazy.js';
import type { Bootstrap, ClientSettings, FlagClient } from './launchdarkly.lazy.js';
import type { FlagValues, TrackedEvent, WithFlags } from './state.js';

type Sdk = typeof import('./launchdarkly.lazy.js');

const LAUNCH_DARKLY: Chunk<Sdk> = () => import('./launchdarkly.lazy.js');

type Parts = Foundation & WithAuth & WithConsent & WithFlags;

/** Fires `bh-flags-change`, the first time for the values that the page came with. */
export function announceFlags({ env, store, flags }: Parts): void {
  let before: FlagValues = {};
  function announce(values: FlagValues): void {
    const keys = Object.keys({ ...before, ...values }).filter(
      (key) => toJson(before[key]) !== toJson(values[key]),
    );
    before = values;
    if (keys.length) env.emit('bh-flags-change', { keys });
  }
  watch(store, flags.values, announce, env.signal);
}

/** An event that the SDK cannot serialise would lose its whole batch. */
function whyUnsendable([name, data, metricValue]: TrackedEvent): string | undefined {
  if (typeof name !== 'string' || !name) return 'its name must be a text';
  if (!attempt(() => toJson([data]))) return 'its data must be JSON';
  return Number.isFinite(metricValue ?? 0) ? undefined : 'its metric value must be a number';
}

/** Keeps one client open for the current config, visitor and consent, and replaces it when they change. */
export function runFlags(shell: Parts, flagId: Atom<string>): void {
  const { env, store, config, auth, consent, flags } = shell;
  const wanted = atom((get): ClientSettings | null => {
    const {
      clientId,
      baseUrl,
      streamUrl,
      eventsUrl,
      context: extra,
      useReport,
      withReasons,
    } = get(config).flags ?? {};
    if (!clientId) return null;
    return {
      clientId,
      service: { baseUrl, streamUrl, eventsUrl, useReport, evaluationReasons: withReasons },
      context: flagContext(get(flagId), get(auth.user), extra),
      measured: get(consent.groups).C0002,
    };
  });
  // Compared as text, so that a change elsewhere in the config restarts nothing.
  const version = atom((get) =>
    toJson([get(wanted), get(auth.status) === 'loading', String(get(config).flags?.hash)]),
  );
  const hashes = createHashes(() => flags.details?.signed, env.warn);
  /** The customer whom the values are for. */
  let customer = store.get(auth.user)?.customerId;
  let prefetched = store.get(flags.received);
  let client: FlagClient | undefined;
  let turn = 0;
  /** The flags that the page read before the client was ready. */
  let earlyUses = new Map<string, unknown>();

  function close(): void {
    turn += 1;
    client?.close();
    client = undefined;
    store.set(flags.status, 'initializing');
  }

  function takeUses(): Map<string, unknown> {
    const uses = store.get(flags.used);
    if (uses.size) store.set(flags.used, new Map());
    return new Map(uses);
  }

  function sendWaiting(): void {
    if (store.get(flags.status) !== 'ready') return;
    for (const [key, fallback] of takeUses()) {
      earlyUses.delete(key);
      client?.countUse(key, fallback);
    }
    for (const event of dequeueAll(store, flags.tracked)) {
      const reason = whyUnsendable(event);
      if (reason) env.warn(`Ignored track(${String(event[0])}): ${reason}.`);
      else client?.track(event);
    }
  }

  function onValues(values: FlagValues): void {
    const shown = store.get(flags.values);
    earlyUses = takeUses();
    store.set(flags.status, 'ready');
    store.set(flags.received, values);
    // No change made the page read these again, so an early read of the right value is its exposure.
    for (const [key, fallback] of earlyUses) {
      if (toJson(shown[key]) === toJson(values[key])) client?.countUse(key, fallback);
    }
  }

  /** Values for another flag id, as when the browser has just drawn one, would count as the wrong exposures. */
  function bootstrap(): Bootstrap | undefined {
    const { details } = flags;
    if (!prefetched || (details && details.flagId !== store.get(flagId))) return undefined;
    return { values: prefetched, details: details?.byKey ?? {} };
  }

  function onFailure(): void {
    store.set(flags.status, 'failed');
    // An earlier client's values may be another visitor's.
    store.set(flags.received, prefetched);
  }

  /** Until there is a hash, the values stay. */
  async function connect(sdk: Sdk, settings: ClientSettings, failures = 0): Promise<void> {
    const [mine, given] = [turn, store.get(config).flags?.hash];
    const hash = await hashes.find(given, settings.context);
    if (mine !== turn) return;
    if (hash !== null) {
      const signed = { ...settings, service: { ...settings.service, hash } };
      client = sdk.openClient(signed, bootstrap(), { onValues, onFailure, warn: env.warn });
      prefetched = null;
      return;
    }
    // They are for the context that has gone, and so must not stand in for an evaluation of the next.
    prefetched = null;
    if (typeof given !== 'function') return;
    await backOff(failures);
    if (mine === turn) await connect(sdk, settings, failures + 1);
  }

  /** A hash may be long in coming, and the next visitor must not have a customer's values meanwhile. */
  function forgetLeftCustomer(): void {
    const previous = customer;
    customer = store.get(auth.user)?.customerId;
    const isSecure = store.get(config).flags?.hash ?? flags.details?.signed;
    if (isSecure && previous !== undefined && previous !== customer)
      store.set(flags.received, (prefetched = null));
  }

  async function restart(): Promise<void> {
    const settings = store.get(wanted);
    close();
    if (!store.get(consent.groups).C0002) {
      dequeueAll(store, flags.tracked);
      takeUses();
    }
    if (!settings) return store.set(flags.received, prefetched);
    if (store.get(auth.status) !== 'loading') hashes.note(store.get(config).flags?.hash, settings.context);
    forgetLeftCustomer();
    const mine = turn;
    const sdk = await shell.chunks.load(LAUNCH_DARKLY).catch(() => undefined);
    // While the customer is being looked up, an evaluation would be for the wrong context.
    if (mine !== turn || (sdk && store.get(auth.status) === 'loading')) return;
    if (!sdk) {
      onFailure();
      await shell.chunks.load(LAUNCH_DARKLY, { canWait: true });
      return mine === turn ? restart() : undefined;
    }
    await connect(sdk, settings);
  }

  for (const changed of [flags.status, flags.tracked, flags.used])
    onChange(store, changed, sendWaiting, env.signal);
  watch(store, version, () => restart().catch(shell.report), env.signal);
  env.signal.addEventListener('abort', close);
}
