import type { Context } from 'hono';
import { isRecord, parseJson, readJson, refuse } from '../http.js';
import type { Flag } from './service.js';

const KIND = /^(?!kind$)[\w.-]+$/;

const hasKey = (context: unknown): boolean =>
  isRecord(context) && typeof context.key === 'string' && context.key !== '';

function isContext(context: unknown): boolean {
  if (!isRecord(context)) return false;
  const { kind = 'user', ...parts } = context;
  if (kind !== 'multi') return typeof kind === 'string' && KIND.test(kind) && hasKey(context);
  const entries = Object.entries(parts);
  return entries.length > 0 && entries.every(([name, part]) => KIND.test(name) && hasKey(part));
}

/** A GET carries the context in its path, a REPORT in its body. */
export async function requireContext(c: Context): Promise<void> {
  const encoded = c.req.param('context');
  const context = encoded
    ? parseJson(Buffer.from(encoded, 'base64url').toString(), 'The context')
    : await readJson(c);
  if (!isContext(context)) refuse(400, 'The context needs a key and a valid kind.');
}

/** A flag as the SDK reads it. Every context gets the same value. */
export function evaluate(c: Context, { value, variations, version }: Flag): object {
  return {
    value,
    variation: variations.indexOf(value),
    version,
    flagVersion: version,
    trackEvents: false,
    ...(c.req.query('withReasons') === 'true' && { reason: { kind: 'FALLTHROUGH' } }),
  };
}

export const evaluateAll = (c: Context, flags: readonly Flag[]): object =>
  Object.fromEntries(flags.map((flag) => [flag.key, evaluate(c, flag)]));
