import { onTestFinished } from 'vitest';
import { createMemoryJar } from '../../../src/core/cookies/jar.js';
import { addressOf } from '../../../src/core/env/address.js';
import { takeWholeConfig } from '../../../src/core/config/whole.lazy.js';
import { createShell } from '../../../src/core/shell.js';

/** A shell with a world of its own. `fetch` gets each Request, and the signal that ends it. */
export function testShell({
  config = {},
  url = 'https://www.example.com/',
  lang,
  cookies,
  languages = [],
  fetch,
  storage = new Map(),
} = {}) {
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  const seen = { warnings: [], requests: [], events: [], navigations: [] };
  const shell = createShell(
    config,
    {
      address: () => ({ ...addressOf(new URL(url)), lang }),
      cookies: createMemoryJar(cookies),
      languages,
      globalPrivacyControl: false,
      storage: () => ({
        getItem: (key) => storage.get(key) ?? null,
        setItem: (key, value) => storage.set(key, value),
      }),
      async fetch(request, init) {
        seen.requests.push(request);
        return fetch(request, init?.signal);
      },
      navigate: (href) => seen.navigations.push(href),
      pushData: () => undefined,
      emit: (name) => seen.events.push(name),
      warn: (message) => seen.warnings.push(message),
      ready: Promise.resolve(),
      signal: ended.signal,
    },
    () => import('../../../src/core/calls.lazy.js'),
  );
  takeWholeConfig(shell);
  return { shell, get: shell.store.get, ...seen };
}
