import type { MiddlewareHandler } from 'hono';
import { BoundedMap } from '../bounded.js';

// A flag context in a path would make a row for each visitor.
const FLAG_CONTEXT = /^(\/api\/flags\/(?:eval\/[^/]+|sdk\/evalx\/[^/]+\/contexts))\/.+/;

export interface CallCounts {
  middleware: MiddlewareHandler;
  byPath(): Record<string, number>;
  clear(): void;
}

/** Counts calls by path, leaving out preflights and the console's own. */
export function createCallCounts(): CallCounts {
  const counts = new BoundedMap<string, number>(200);
  return {
    middleware(c, next) {
      const path = c.req.path.replace(FLAG_CONTEXT, '$1').slice(0, 200);
      if (c.req.method !== 'OPTIONS' && !path.startsWith('/api/console/')) {
        counts.set(path, (counts.get(path) ?? 0) + 1);
      }
      return next();
    },
    byPath: () => Object.fromEntries([...counts].sort(([a], [b]) => a.localeCompare(b))),
    clear: () => counts.clear(),
  };
}
