import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation/index.js';
import { createRelay, type Relay } from '../lib/relay.js';

export type FlagValues = Record<string, unknown>;
export type FlagStatus = 'initializing' | 'ready' | 'failed' | 'closed';
export type TrackedEvent = [name: string, data?: unknown, metricValue?: number];

/** What the service said of prefetched flags besides their values, which evaluation events need. */
export interface FlagDetails {
  /** The flag id that they were evaluated for. */
  flagId: string;
  /** Each flag's variation, version and the like. */
  byKey: Record<string, object>;
}

export interface Flags {
  /** The values that the server prefetched or the service sent. */
  received: PrimitiveAtom<FlagValues | null>;
  /** Those, over the config's `bootstrap`. */
  values: Atom<FlagValues>;
  /** Of the prefetched values. */
  details?: FlagDetails;
  /** How the client fares, where the config asks for one. */
  status: FlagStatus;
  tracked: Relay<TrackedEvent>;
  /** The fallback of each flag that the host page read while no client was ready. */
  earlyUses: Map<string, unknown>;
  /** Tells the service that the host page used a flag, or notes it in `earlyUses`. */
  countUse(key: string, fallback: unknown): void;
}

export function createFlags({ config }: Foundation): Flags {
  const received = atom<FlagValues | null>(null);
  const earlyUses = new Map<string, unknown>();
  return {
    received,
    values: atom((get) => ({ ...get(config).flags?.bootstrap, ...get(received) })),
    status: 'initializing',
    tracked: createRelay(),
    earlyUses,
    countUse: (key, fallback) => earlyUses.set(key, fallback),
  };
}

export interface WithFlags {
  flags: Flags;
}
