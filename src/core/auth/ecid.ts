import { attempt } from '../lib/values.js';

const KEY = 85;

/** The customer id in a query's `ecid`. It is decoded exactly once, and a `+` in it is a `+`. */
export function customerIdFrom(search: string): string | undefined {
  const encoded = /[?&]ecid=([^&#]*)/.exec(search)?.[1] ?? '';
  const masked = attempt(() => decodeURIComponent(encoded));
  return (
    masked?.replace(/[^]/g, (character) => String.fromCharCode(character.charCodeAt(0) ^ KEY)) || undefined
  );
}
