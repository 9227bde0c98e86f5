import type { Env } from '../env/env.js';
import { attempt, isRecord, toJson } from '../lib/values.js';
import { readReply } from './reply.js';

interface Entry {
  url: string;
  savedAt: number;
  reply: unknown;
}

/** A call whose reply is kept across page loads, or in memory where storage is refused. */
export function cachedCall<Value>(
  env: Env,
  key: string,
  lifetime: number,
  check: (json: unknown) => Value | undefined,
  call: (url: string) => Promise<Response>,
): (url: string) => Promise<Value> {
  let remembered: Entry | undefined;
  const pending = new Map<string, Promise<Value>>();

  function usable(entry: unknown, url: string): Value | undefined {
    if (!isRecord(entry) || entry.url !== url) return undefined;
    const age = Date.now() - Number(entry.savedAt);
    return age >= 0 && age < lifetime ? check(entry.reply) : undefined;
  }

  const download = async (url: string): Promise<Value> =>
    readReply(await call(url), (reply) => {
      const value = check(reply);
      if (value !== undefined) {
        remembered = { url, savedAt: Date.now(), reply };
        attempt(() => env.storage().setItem(key, toJson(remembered)));
      }
      return value;
    });

  return async (url) => {
    const stored = (): unknown => attempt(() => JSON.parse(env.storage().getItem(key) ?? ''));
    const cached = usable(remembered, url) ?? usable(stored(), url);
    if (cached !== undefined) return cached;
    const reply = pending.get(url) ?? download(url).finally(() => pending.delete(url));
    pending.set(url, reply);
    return reply;
  };
}
