/** A Map that, when full, forgets the entry written longest ago. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size >= this.#capacity) this.delete(this.keys().next().value as Key);
    return super.set(key, value);
  }
}

export interface LogEntry<Data> {
  id: number;
  receivedAt: string;
  data: Data;
}

export interface Log<Data> {
  add(data: Data): void;
  /** Oldest first. */
  entries(): LogEntry<Data>[];
  clear(): void;
}

/** The latest things that arrived, each with its time. */
export function createLog<Data>(capacity: number): Log<Data> {
  const entries = new BoundedMap<number, LogEntry<Data>>(capacity);
  let id = 0;
  return {
    add(data) {
      id += 1;
      entries.set(id, { id, receivedAt: new Date().toISOString(), data });
    },
    entries: () => [...entries.values()],
    clear: () => entries.clear(),
  };
}
