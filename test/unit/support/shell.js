import { setMaxListeners } from 'node:events';
import { onTestFinished } from 'vitest';
import { createMemoryJar } from '../../../src/core/cookies/jar.js';
import { createMemoryEnv } from '../../../src/testing/memory-env.js';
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
  const address = new URL(url);
  const world = {
    address: () => ({ ...addressOf(address), lang }),
    cookies: jar,
    languages,
    globalPrivacyControl,
    async fetch(request, init) {
      seen.requests.push(request);
      return fetch(request, init?.signal);
    },
    navigate: (href) => seen.navigations.push(href),
    emit: (name) => seen.events.push(name),
    warn: (warning) => seen.warnings.push(warningText(warning)),
    signal: ended.signal,
  };
  const env = createMemoryEnv(address, world, storage);
  const shell = createShell(config, env, () => import('../../../src/core/calls.lazy.js'));
  return { shell, get: shell.store.get, ...seen };
}
