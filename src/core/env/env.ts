import type { MatchLanguages } from '../../i18n/locales.js';
import type { Warn } from '../lib/warn.js';
import type { Address } from './address.js';
import type { Emit } from './events.js';

export interface CookieJar {
  /** All cookies, as a Cookie header. */
  read(): string;
  /** Stores an encoded value, or deletes with a lifetime of 0. No other scope keeps the name. */
  write(name: string, value: string, maxAge: number, domain: string): void;
  /** Makes a cookie host-only, with this lifetime. One that is so already stays as it is. */
  keepOnHost(name: string, maxAge: number): void;
  /** The widest Domain that is accepted here; empty where only host-only cookies are. */
  widestDomain(): string;
}

/** What the script knows of its own files. Each `filesUrl` is the config's. */
export interface ScriptFiles {
  nameOf(chunk: () => unknown): string;
  /** Where a file of the script's folder is now. */
  locate(file: string, filesUrl: string | undefined): string;
  import(chunk: () => unknown, filesUrl: string | undefined): Promise<unknown>;
  explainFailure(chunk: () => unknown, filesUrl: string | undefined): string;
  /** Whether a config in the page's markup may set `filesUrl`. */
  maySetFilesUrl(configScript: HTMLElement): boolean;
}

/** All that a shell knows of the world, so that a page, a request, a story and a test can each have one. */
export interface Env {
  address(): Address;
  /** The time for what is drawn or read: the year, and whether an announcement is on or a choice has run out. */
  now(): number;
  cookies: CookieJar;
  /** The visitor's language tags, most wanted first. */
  languages: readonly string[];
  /** A better matcher than the loader has room for. */
  matchLanguages?: MatchLanguages;
  /** Whether the browser sends the Global Privacy Control signal. */
  globalPrivacyControl: boolean;
  /** May throw, as it does in a sandboxed frame. */
  storage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  fetch(request: Request | string, init?: RequestInit): Promise<Response>;
  /** Missing where a bundler looks after the files. */
  files?: ScriptFiles;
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
