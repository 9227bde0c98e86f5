import { attempt } from '../lib/values.js';

/** A storage that is refused, as in a sandboxed frame, has no keys. */
export const keysOf = (storage: () => Storage): string[] => attempt(() => Object.keys(storage())) ?? [];
