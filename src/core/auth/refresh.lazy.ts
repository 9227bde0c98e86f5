import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { RequestError, statusOf } from '../http/error.js';
import { readReply } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import type { WithAuth } from './state.js';
import { checkTokenPair, claimsOf, type Tokens } from './tokens.lazy.js';

/** Any other failure is an outage, which signs nobody out. */
const REJECTIONS = [400, 401, 403];

/** Locks do not reach a sibling subdomain, whose refresh may have spent the token and not yet been answered. */
const SIBLING_WAIT = { checks: 20, interval: 100 };

/** Gives an access token other than the rejected one, or throws. */
export type Renew = (rejected: string | undefined) => Promise<string>;

export const missingToken = (): RequestError => new RequestError('access_token is missing', 401);

/** Runs the work under the origin's lock; without one on plain HTTP and in a sandboxed frame. */
async function withLock<Result>(work: () => Promise<Result>): Promise<Result> {
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  if (!locks) return work();
  let granted = false;
  try {
    return await locks.request('bh-shell:refresh', () => {
      granted = true;
      return work();
    });
  } catch (error) {
    if (granted) throw error;
    return work();
  }
}

export function createRenew(shell: Foundation & WithAuth, http: Http, tokens: Tokens): Renew {
  const pending = new Map<string | undefined, Promise<string>>();

  function endSession(error: RequestError): never {
    tokens.clear();
    throw error;
  }

  async function wasReplaced(refresh: string): Promise<boolean> {
    for (let check = 0; check < SIBLING_WAIT.checks && tokens.read().refresh === refresh; check++) {
      await new Promise((resolve) => setTimeout(resolve, SIBLING_WAIT.interval));
    }
    return tokens.read().refresh !== refresh;
  }

  async function renew(rejected: string | undefined): Promise<string> {
    const { access, refresh } = tokens.read();
    if (access && access !== rejected) return access;
    if (!refresh) return endSession(missingToken());
    const claims = claimsOf(refresh) ?? endSession(new RequestError('Refresh token is malformed', 401));
    const endIfExpired = (): void => {
      if (tokens.isExpired(claims)) endSession(new RequestError('The token has expired', 401));
    };
    endIfExpired();

    try {
      const response = await http(endpointUrl(shell, 'refresh'), {
        method: 'POST',
        json: { refresh },
        redirect: 'error',
      });
      const pair = await readReply(response, checkTokenPair);
      // After a logout or a change of account, the reply is dropped.
      if (tokens.read().refresh === refresh) {
        tokens.save(pair, response);
        return pair.access;
      }
    } catch (error) {
      if (!REJECTIONS.includes(statusOf(error))) throw error;
      tokens.noteTime((error as RequestError).response);
      if (tokens.read().refresh === refresh) endIfExpired();
      if (!(await wasReplaced(refresh))) endSession(error as RequestError);
    }
    const current = tokens.read().access;
    if (!current) throw missingToken();
    return current;
  }

  return (rejected) => {
    const renewal =
      pending.get(rejected) ?? withLock(() => renew(rejected)).finally(() => pending.delete(rejected));
    pending.set(rejected, renewal);
    return renewal;
  };
}
