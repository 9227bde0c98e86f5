import { setMaxListeners } from 'node:events';
import { onTestFinished } from 'vitest';
import { createMemoryJar } from '../../../src/core/cookies/jar.js';
import { addressOf } from '../../../src/core/env/address.js';
import { warningText } from '../../../src/core/lib/warn.js';
import { createShell } from '../../../src/core/shell.js';

/** A shell with a world of its own. `fetch` gets each Request, and the signal that ends it. */
export function testShell({
  config = {},
  url = 'https://www.example.com/',
  lang,
  cookies,
  jar = createMemoryJar(cookies),
  globalPrivacyControl = false,
  languages = [],
  fetch,
  storage = new Map(),
} = {}) {
  const ended = new AbortController();
  // Each watcher listens to it, which Node would take for a leak.
  setMaxListeners(0, ended.signal);
  onTestFinished(() => ended.abort());
  const seen = { warnings: [], requests: [], events: [], navigations: [] };
  const shell = createShell(
    config,
    {
      address: () => ({ ...addressOf(new URL(url)), lang }),
      now: () => Date.now(),
      cookies: jar,
      languages,
      globalPrivacyControl,
      storage: () => ({
        getItem: (key) => storage.get(key) ?? null,
        setItem: (key, value) => storage.set(key, value),
        removeItem: (key) => storage.delete(key),
      }),
      async fetch(request, init) {
        seen.requests.push(request);
        return fetch(request, init?.signal);
      },
      navigate: (href) => seen.navigations.push(href),
      pushData: () => undefined,
      emit: (name) => seen.events.push(name),
      warn: (warning) => seen.warnings.push(warningText(warning)),
      ready: Promise.resolve(),
      signal: ended.signal,
    },
    () => import('../../../src/core/calls.lazy.js'),
  );
  return { shell, get: shell.store.get, ...seen };
}
