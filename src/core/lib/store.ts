import { atom, type Atom, type createStore, type Getter, type PrimitiveAtom } from 'jotai/vanilla';

export type Store = ReturnType<typeof createStore>;

/** A derived record that keeps its identity until one of its fields changes. */
export function recordAtom<Value extends object>(read: (get: Getter) => Value): Atom<Value> {
  let last: Value | undefined;
  return atom((get) => {
    const next = read(get);
    const keys = Object.keys({ ...last, ...next }) as (keyof Value)[];
    if (!last || keys.some((key) => next[key] !== last?.[key])) last = next;
    return last;
  });
}

/** Adds to a list that a chunk will empty. It holds 100 items at most, since that chunk may never come. */
export function enqueue<Item>(store: Store, queue: PrimitiveAtom<Item[]>, item: NoInfer<Item>): void {
  store.set(queue, (items) => (items.length < 100 ? [...items, item] : items));
}

/** Empties such a list, and gives what it held. */
export function dequeueAll<Item>(store: Store, queue: PrimitiveAtom<Item[]>): Item[] {
  const items = store.get(queue);
  if (items.length) store.set(queue, []);
  return items;
}

/** Runs the listener now and at each change, until the signal aborts. */
export function watch<Value>(
  store: Store,
  watched: Atom<Value>,
  listener: (value: Value) => void,
  signal: AbortSignal,
): void {
  const run = (): void => listener(store.get(watched));
  onChange(store, watched, run, signal);
  run();
}

/** Settles the first time that the value is truthy, unless the signal aborts before. */
export const whenTrue = (store: Store, watched: Atom<unknown>, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => watch(store, watched, (value) => value && resolve(), signal));

export function onChange(
  store: Store,
  watched: Atom<unknown>,
  listener: () => void,
  signal: AbortSignal,
): void {
  signal.addEventListener('abort', store.sub(watched, listener));
}
