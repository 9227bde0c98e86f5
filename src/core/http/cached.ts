import type { Env } from '../env/env.js';
import { ageOf, attempt, isRecord, toJson } from '../lib/values.js';
import { readReply } from './reply.js';

interface Entry {
  url: string;
  savedAt: number;
  reply: unknown;
}

export interface CachedCall<Value> {
  /** In `localStorage`. */
  key: string;
  lifetime: number;
  /** Gives the value of a reply, or undefined for one of the wrong shape. */
  check(json: unknown): Value | undefined;
  isWorthKeeping?(value: Value): boolean;
  call(url: string): Promise<Response>;
}

export interface Cached<Value> {
  value: Value;
  /** The milliseconds for which it is kept from now. */
  timeLeft: number;
}

/** A call whose reply is kept across page loads, or in memory where storage is refused. */
export function cachedCall<Value>(
  env: Env,
  { key, lifetime, check, isWorthKeeping = () => true, call }: CachedCall<Value>,
): (url: string) => Promise<Cached<Value>> {
  let remembered: Entry | undefined;
  const pending = new Map<string, Promise<Cached<Value>>>();

  function usable(entry: unknown, url: string): Cached<Value> | undefined {
    if (!isRecord(entry) || entry.url !== url) return undefined;
    const [value, timeLeft] = [check(entry.reply), lifetime - ageOf(Number(entry.savedAt))];
    return value && timeLeft > 0 && isWorthKeeping(value) ? { value, timeLeft } : undefined;
  }

  const download = async (url: string): Promise<Cached<Value>> =>
    readReply(await call(url), (reply) => {
      const value = check(reply);
      if (!value) return undefined;
      if (!isWorthKeeping(value)) return { value, timeLeft: 0 };
      remembered = { url, savedAt: Date.now(), reply };
      attempt(() => env.storage().setItem(key, toJson(remembered)));
      return { value, timeLeft: lifetime };
    });

  return async (url) => {
    const stored = (): unknown => attempt(() => JSON.parse(env.storage().getItem(key) ?? ''));
    const cached = usable(remembered, url) ?? usable(stored(), url);
    if (cached) return cached;
    const reply = pending.get(url) ?? download(url).finally(() => pending.delete(url));
    pending.set(url, reply);
    return reply;
  };
}
