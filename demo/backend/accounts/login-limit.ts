import { BoundedMap } from '../bounded.js';
import { lockedFor } from '../http/reasons.js';
import { refuse } from '../http/refusal.js';
import type { BackendOptions } from '../options.js';

export interface LoginLimit {
  /** Counts an attempt, or answers 429. It comes before the password check, so parallel guesses count too. */
  attempt(email: string): void;
  forget(email: string): void;
}

export function createLoginLimit({ loginAttempts, loginWindowSeconds }: BackendOptions): LoginLimit {
  const windows = new BoundedMap<string, { attempts: number; endsAt: number }>(10_000);
  return {
    attempt(email) {
      const now = Date.now();
      const known = windows.get(email);
      const { attempts, endsAt } =
        known && known.endsAt > now ? known : { attempts: 0, endsAt: now + loginWindowSeconds * 1000 };
      if (attempts >= loginAttempts) {
        const seconds = Math.ceil((endsAt - now) / 1000);
        refuse(429, lockedFor(seconds), { 'Retry-After': String(seconds) });
      }
      windows.set(email, { attempts: attempts + 1, endsAt });
    },
    forget: (email) => void windows.delete(email),
  };
}
