import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation.js';

export type FlagValues = Record<string, unknown>;

export interface Flags {
  /** The values that the server prefetched or the service sent. */
  received: PrimitiveAtom<FlagValues | null>;
  /** Those, over the config's `bootstrap`. */
  values: Atom<FlagValues>;
}

export function createFlags({ config }: Foundation): Flags {
  const received = atom<FlagValues | null>(null);
  return { received, values: atom((get) => ({ ...get(config).flags?.bootstrap, ...get(received) })) };
}
