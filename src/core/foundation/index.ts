import { atom, createStore, type PrimitiveAtom, type Atom } from 'jotai/vanilla';
import { type CookieName, HOST_COOKIES } from '../config/cookies.js';
import { applyConfig, type Config } from '../config/index.js';
import { cookieName, type Cookies, createCookies } from '../cookies/state.js';
import type { Env } from '../env/env.js';
import { enqueue, type Store } from '../lib/store.js';
import { createPage, type Page } from '../site/page.js';
import { type Chunks, createChunks } from './chunks.js';
import { type ContentCopy, type ContentPart, withContent, withNewerParts } from './content.js';

export type CookieWrite = [name: CookieName, encoded: string, maxAge: number];

export interface Breadcrumb {
  category: 'fetch' | 'navigation';
  data: Record<string, string | number>;
  timestamp: number;
}

/** What led up to an error. It is kept without the SDK, which arrives only after the first one. */
export interface Trail {
  traceId?: string;
  breadcrumbs: Breadcrumb[];
}

/** What every concern of the shell builds on. */
export interface Foundation {
  env: Env;
  store: Store;
  /** What the developers gave, with the editors' content merged over it. */
  config: Atom<Config>;
  givenConfig: PrimitiveAtom<Config>;
  content: PrimitiveAtom<ContentCopy | undefined>;
  /** What a server drew this page with. Each counts until `content` is newer. */
  contentParts: PrimitiveAtom<ContentPart[]>;
  configure(changes: unknown): void;
  filesUrl: Atom<string | undefined>;
  chunks: Chunks;
  cookies: Cookies;
  page: Page;
  /** Stores values that are already encoded, all in one change. A lifetime of 0 deletes. */
  setCookies(...cookies: CookieWrite[]): void;
  /** Changes a cookie that other tabs write too. `change` gets its latest value, and gives undefined to leave it. */
  updateCookie(
    name: CookieName,
    maxAge: number,
    change: (encoded: string | undefined) => string | undefined,
  ): void;
  /** Errors, and the window's error events, until error reporting takes them. */
  faults: PrimitiveAtom<unknown[]>;
  trail: Trail;
  /** Logs and reports a fault of the shell's own, or of a server that it called. */
  report(error: unknown): void;
}

export function createFoundation(env: Env): Foundation {
  const store = createStore();
  const givenConfig = atom<Config>({});
  const content = atom<ContentCopy | undefined>(undefined);
  const contentParts = atom<ContentPart[]>([]);
  const newest = atom((get) => withNewerParts(get(content), get(contentParts)));
  const config = atom((get) => withContent(get(givenConfig), get(newest)));
  const filesUrl = atom((get) => get(givenConfig).filesUrl);
  const cookies = createCookies(env, store, config);
  const page = createPage(env, config, cookies);
  const faults = atom<unknown[]>([]);

  const cookieDomain = (): string =>
    store.get(page.site).own ? page.cookieDomain(store.get(config), store.get(page.address).hostname) : '';
  const setCookies: Foundation['setCookies'] = (...entries) => {
    const [settings, domain] = [store.get(config), cookieDomain()];
    for (const [name, encoded, maxAge] of entries) {
      const isHostOnly = HOST_COOKIES.includes(name) && !settings.cookies?.domain;
      env.cookies.write(cookieName(settings, name), encoded, maxAge, isHostOnly ? '' : domain);
    }
    cookies.sync();
  };

  return {
    env,
    store,
    config,
    givenConfig,
    content,
    contentParts,
    filesUrl,
    chunks: createChunks(env, store, filesUrl),
    cookies,
    page,
    faults,
    trail: { breadcrumbs: [] },
    report(error) {
      console.error('[bh-shell]', error);
      enqueue(store, faults, error);
    },
    configure: (changes) =>
      store.set(givenConfig, applyConfig(store.get(givenConfig), changes, { report: env.warn })),
    setCookies,
    updateCookie(name, maxAge, change) {
      // Finding the domain takes several trips to the browser, which must not come between the read and the write.
      cookieDomain();
      const encoded = change(cookies.latest(name));
      if (encoded === undefined) cookies.sync();
      else setCookies([name, encoded, maxAge]);
    },
  };
}
