import { atom, type Atom } from 'jotai/vanilla';
import type { Store } from '../lib/store.js';

/** A page may cancel a navigation and then go nowhere. */
const GIVE_UP_AFTER = 4000;

export interface Progress {
  running: Atom<boolean>;
  start(): void;
  stop(): void;
}

export function createProgress(store: Store): Progress {
  const running = atom(false);
  let timer: ReturnType<typeof setTimeout>;
  const stop = (): void => store.set(running, false);
  return {
    running,
    stop,
    start() {
      clearTimeout(timer);
      timer = setTimeout(stop, GIVE_UP_AFTER);
      store.set(running, true);
    },
  };
}
