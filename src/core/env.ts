import type { CookieJar } from './cookies/jar.js';
import type { Emit } from './events.js';
import type { Address } from './routes/address.js';

/** All that a shell knows of the world, so that a page, a request, a story and a test can each have one. */
export interface Env {
  address(): Address;
  cookies: CookieJar;
  /** The visitor's language tags, most wanted first. */
  languages: readonly string[];
  emit: Emit;
  /** Logs each distinct message once. */
  warn(message: string): void;
  /** Settles once the page's tags and config are all known. */
  ready: Promise<unknown>;
  /** Ends every watcher of this shell. */
  signal: AbortSignal;
}

export function createWarn(): Env['warn'] {
  const seen = new Set<string>();
  return (message) => {
    if (!seen.has(message)) console.warn(`[bh-shell] ${message}`);
    seen.add(message);
  };
}
