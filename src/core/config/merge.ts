import { isRecord } from '../lib/values.js';

/** Merges objects deeply. Lists are replaced whole, and null unsets a key. */
export function mergeDeep<Value extends object>(base: Value, changes: Value): Value {
  const merged = { ...base } as Record<string, unknown>;
  for (const [key, change] of Object.entries(changes)) {
    if (key === '__proto__') continue;
    const current = merged[key];
    if (change === null) Reflect.deleteProperty(merged, key);
    else merged[key] = isRecord(change) ? mergeDeep(isRecord(current) ? current : {}, change) : change;
  }
  return merged as Value;
}
