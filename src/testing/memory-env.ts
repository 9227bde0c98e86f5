import { createMemoryJar } from '../core/cookies/jar.js';
import { createWarn } from '../core/lib/warn.js';
import { addressOf } from '../core/env/address.js';
import type { Env } from '../core/env/env.js';

/** A world for a story or a test, with its cookies and storage in memory. `changes` replace any part of it. */
export function createMemoryEnv(
  url: URL,
  changes: Partial<Env> = {},
  stored = new Map<string, string>(),
): Env {
  return {
    address: () => addressOf(url),
    now: () => Date.now(),
    cookies: createMemoryJar(),
    languages: [],
    globalPrivacyControl: false,
    storage: () => ({
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    }),
    fetch: (request, init) => fetch(request, init),
    navigate: () => undefined,
    pushData: () => undefined,
    emit: () => true,
    warn: createWarn(),
    ready: Promise.resolve(),
    signal: new AbortController().signal,
    ...changes,
  };
}
