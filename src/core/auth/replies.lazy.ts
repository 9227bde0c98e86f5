import type { Foundation } from '../foundation/index.js';
import { RequestError } from '../http/error.js';
import { checkCustomer, type Customer } from '../lib/customer.js';
import { isRecord } from '../lib/values.js';
import { claimsOf } from './claims.lazy.js';
import type { TokenReply } from './provider.js';
import type { WithAuth } from './state.js';

const LIFETIME_FIELDS = { access: 'expiresIn', refresh: 'refreshExpiresIn' } as const;

/** Names a reply's fields, and never their values, which may be tokens. */
function describe(reply: unknown): string {
  if (!isRecord(reply)) return 'It is not a JSON object.';
  return `Its fields are: ${Object.keys(reply).join(', ') || 'none'}.`;
}

function refuse({ env }: Foundation, call: string, needed: string, reply: unknown): never {
  env.warn(`Ignored the reply of the ${call} call: expected ${needed}. ${describe(reply)}`);
  throw new RequestError('The reply is not the JSON that was expected', 0);
}

export const readCustomer = (shell: Foundation, reply: unknown): Customer =>
  checkCustomer(reply) ?? refuse(shell, 'user', '"customerId", a text or a number', reply);

const secondsOf = (value: unknown): number | undefined =>
  Number.isFinite(Number(value)) && Number(value) >= 1 ? Math.floor(Number(value)) : undefined;

/** The tokens of a reply. They are JWTs, unless they come from a provider that gives their lifetimes. */
export function readTokens(
  shell: Foundation & WithAuth,
  call: 'login' | 'refresh',
  reply: unknown,
): TokenReply {
  const { env, store, config, auth } = shell;
  const fields = isRecord(reply) ? reply : {};
  const provided = !!store.get(auth.provider)?.[call];
  const httpOnly = store.get(config).auth?.httpOnlyRefresh;

  function token(name: 'access' | 'refresh'): string {
    const value = fields[name];
    const hasLifetime = claimsOf(value) ?? (provided && secondsOf(fields[LIFETIME_FIELDS[name]]));
    if (value && typeof value === 'string' && hasLifetime) return value;
    const opaque = provided ? `, or any text beside "${LIFETIME_FIELDS[name]}" in seconds` : '';
    return refuse(shell, call, `"${name}", a JWT with an exp claim${opaque}`, reply);
  }

  const access = token('access');
  const refresh = fields.refresh && !httpOnly ? token('refresh') : undefined;
  const misnamed = Object.keys(fields).find((name) => /refresh.?token/i.test(name));
  if (misnamed && !refresh && !httpOnly) {
    env.warn(`Ignored "${misnamed}" in the reply of the ${call} call: expected "refresh".`);
  }
  return {
    access,
    refresh,
    expiresIn: provided ? secondsOf(fields.expiresIn) : undefined,
    refreshExpiresIn: provided || httpOnly ? secondsOf(fields.refreshExpiresIn) : undefined,
  };
}
