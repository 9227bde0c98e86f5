import type { Atom } from 'jotai/vanilla';
import { useCallback, useSyncExternalStore } from 'react';
import type { Store } from '../../core/lib/store.js';

/** Reads an atom of the loader's store. While hydrating, it gives the value that was painted. */
export function useAtomValue<Value>(store: Store, atom: Atom<Value>, painted?: Value): Value {
  const subscribe = useCallback((listener: () => void) => store.sub(atom, listener), [store, atom]);
  return useSyncExternalStore(
    subscribe,
    () => store.get(atom),
    () => painted ?? store.get(atom),
  );
}
