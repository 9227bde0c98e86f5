export interface BoundedCache<Value> {
  get(key: string): Value | undefined;
  /** `bytes` is what the value holds, roughly. */
  set(key: string, value: Value, bytes: number): void;
}

/** Counted for each entry, so that empty ones fill the cache too. */
const ENTRY_BYTES = 512;

/** A cache that drops the entries used longest ago once it holds more than `maxBytes`. */
export function createBoundedCache<Value>(maxBytes: number): BoundedCache<Value> {
  // A Map keeps its order of insertion, so an entry is moved to the end at each use.
  const entries = new Map<string, { value: Value; size: number }>();
  let total = 0;

  function remove(key: string): void {
    total -= entries.get(key)?.size ?? 0;
    entries.delete(key);
  }

  return {
    get(key) {
      const entry = entries.get(key);
      if (!entry) return undefined;
      entries.delete(key);
      entries.set(key, entry);
      return entry.value;
    },
    set(key, value, bytes) {
      const size = ENTRY_BYTES + key.length + bytes;
      remove(key);
      entries.set(key, { value, size });
      total += size;
      for (const oldest of entries.keys()) {
        if (total <= maxBytes) break;
        remove(oldest);
      }
    },
  };
}
