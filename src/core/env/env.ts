import type { Brands } from '../config/resolve-brands.js';
import type { Warn } from '../lib/warn.js';
import type { Address } from './address.js';
import type { CookieJar } from './cookie-jar.js';
import type { Emit } from './events.js';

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
  /** Appends to the page's data layer. */
  pushData(entry: object): void;
  emit: Emit;
  warn: Warn;
  /** Settles once the page's tags and config are all known. */
  ready: Promise<unknown>;
  /** Ends every watcher of this shell. */
  signal: AbortSignal;
}
