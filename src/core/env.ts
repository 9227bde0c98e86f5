import type { Brands } from './brand.js';
import type { CookieJar } from './cookies/jar.js';
import type { Emit } from './events.js';
import type { Address } from './routes/address.js';

export interface CoreChunks {
  api(): Promise<typeof import('./api.lazy.js')>;
}

/** All that a shell knows of the world, so that a page, a request, a story and a test can each have one. */
export interface Env {
  address(): Address;
  /** The brands, where the config never changes: a server resolves them once for all requests. */
  brands?: Brands;
  cookies: CookieJar;
  /** The visitor's language tags, most wanted first. */
  languages: readonly string[];
  /** Whether the browser sends the Global Privacy Control signal. */
  globalPrivacyControl: boolean;
  /** May throw, as it does in a sandboxed frame. */
  storage(): Pick<Storage, 'getItem' | 'setItem'>;
  fetch(request: Request, init?: RequestInit): Promise<Response>;
  navigate(href: string): void;
  /** Appends to the host's data layer. */
  pushData(entry: object): void;
  chunks: CoreChunks;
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
