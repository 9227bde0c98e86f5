import { atom, createStore, type PrimitiveAtom } from 'jotai/vanilla';
import { checkPart } from '../config/check-part.js';
import type { CookieName } from '../config/cookies.js';
import { loaderRule } from '../config/first.js';
import { mergeDeep } from '../config/merge.js';
import type { Config } from '../config/types.js';
import { cookieName, type Cookies, createCookies } from '../cookies/state.js';
import type { Env } from '../env/env.js';
import { createRelay, type Relay } from '../lib/relay.js';
import type { Store } from '../lib/store.js';
import { createPage, type Page } from '../site/page.js';

/** What every concern of the shell builds on. */
export interface Foundation {
  env: Env;
  store: Store;
  config: PrimitiveAtom<Config>;
  configure(changes: unknown): void;
  /** Each part of the config, on its way to the first chunk, which has the rules of every key. */
  configParts: Relay<unknown>;
  cookies: Cookies;
  page: Page;
  /** Stores values that are already encoded, all in one change. A lifetime of 0 deletes. */
  setCookies(...cookies: [name: CookieName, encoded: string, maxAge: number][]): void;
  /** Errors, and the window's error events, on their way to error reporting. */
  faults: Relay<unknown>;
  /** Logs and reports a fault of the shell's own, or of a server that it called. */
  report(error: unknown): void;
}

export function createFoundation(env: Env): Foundation {
  const store = createStore();
  const config = atom<Config>({});
  const cookies = createCookies(env, store, config);
  const page = createPage(env, config, cookies);
  const faults = createRelay<unknown>();
  const configParts: Relay<unknown> = {
    waiting: [],
    send(part) {
      configParts.waiting.push(part);
      const known = store.get(config);
      store.set(
        config,
        mergeDeep(
          known,
          checkPart(loaderRule, part, () => undefined, { known }),
        ),
      );
    },
  };
  return {
    env,
    store,
    config,
    cookies,
    page,
    faults,
    report(error) {
      console.error('[bh-shell]', error);
      faults.send(error);
    },
    configParts,
    configure: (changes) => void configParts.send(changes),
    setCookies(...entries) {
      const settings = store.get(config);
      const domain = store.get(page.site).own
        ? page.cookieDomain(settings, store.get(page.address).hostname)
        : '';
      for (const [name, encoded, maxAge] of entries) {
        env.cookies.write(cookieName(settings, name), encoded, maxAge, domain);
      }
      cookies.sync();
    },
  };
}
