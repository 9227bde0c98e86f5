import type { Customer } from '../lib/customer.js';
import type { FlagContext } from '../config/integrations.js';

/**
 * Whom flags are evaluated for. Of a customer it holds the id alone; `extra` is the config's `context`.
 * The user's key changes at a login, so rollouts bucket by its `flagId`.
 */
export function flagContext(
  flagId: string,
  user: Customer | null | undefined,
  extra: Record<string, unknown> = {},
): FlagContext {
  const visitor = { key: flagId, anonymous: true };
  if (!user) return { ...extra, kind: 'user', ...visitor, flagId };
  const attributes = Object.fromEntries(Object.entries(extra).filter(([name]) => name !== 'kind'));
  return { kind: 'multi', user: { ...attributes, key: String(user.customerId), flagId }, visitor };
}
