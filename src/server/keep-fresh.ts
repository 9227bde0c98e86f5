import { ageOf } from '../core/lib/values.js';
import { undefinedAfter } from './upstream.js';

/** An upstream's last good answer, which many requests share. */
export interface CachedAnswer<Value> {
  askedAt: number;
  /** The call in flight. On workerd it never settles if the request that made it ends first. */
  call?: Promise<void>;
  known?: { value: Value; askedAt: number };
}

interface Refresh<Value> {
  /** It is asked for this often at most, whether the last call succeeded or not. */
  every: number;
  /** How long this request may wait. The call outlives that, so that a slow upstream still informs later pages. */
  timeout: number;
  /** Whether what is known will do while another request's call is in flight. */
  isKnownUsable: boolean;
  /** Gives undefined on a failure. */
  ask(): Promise<Value | undefined>;
  onChange?(): void;
}

async function askAgain<Value>(
  cached: CachedAnswer<Value>,
  { ask, onChange }: Refresh<Value>,
): Promise<void> {
  const askedAt = (cached.askedAt = Date.now());
  onChange?.();
  const value = await ask();
  if (cached.askedAt === askedAt) cached.call = undefined;
  const isOvertaken = cached.known && ageOf(cached.known.askedAt) < ageOf(askedAt);
  if (!value || isOvertaken) return;
  cached.known = { value, askedAt };
  onChange?.();
}

export async function keepFresh<Value>(cached: CachedAnswer<Value>, refresh: Refresh<Value>): Promise<void> {
  const { every, timeout, isKnownUsable } = refresh;
  const asks = timeout > 0 && ageOf(cached.askedAt) >= every;
  if (asks) cached.call = askAgain(cached, refresh);
  // The page that asks always waits, since workerd cancels a request's calls when it ends.
  if (cached.call && (asks || !isKnownUsable))
    await undefinedAfter(timeout - ageOf(cached.askedAt), cached.call);
}
