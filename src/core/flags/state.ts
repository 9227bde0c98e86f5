import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation/index.js';
import { createRelay, type Relay } from '../lib/relay.js';

export type FlagValues = Record<string, unknown>;
export type FlagStatus = 'initializing' | 'ready' | 'failed' | 'closed';
export type TrackedEvent = [name: string, data?: unknown, metricValue?: number];

export interface Flags {
  /** The values that the server prefetched or the service sent. */
  received: PrimitiveAtom<FlagValues | null>;
  /** Those, over the config's `bootstrap`. */
  values: Atom<FlagValues>;
  /** How the client fares, where the config asks for one. */
  status: FlagStatus;
  tracked: Relay<TrackedEvent>;
  /** Tells the service that the host used a flag. Set while the client is ready. */
  countUse?(key: string, fallback: unknown): void;
}

export function createFlags({ config }: Foundation): Flags {
  const received = atom<FlagValues | null>(null);
  return {
    received,
    values: atom((get) => ({ ...get(config).flags?.bootstrap, ...get(received) })),
    status: 'initializing',
    tracked: createRelay(),
  };
}

export interface WithFlags {
  flags: Flags;
}
