import type { Foundation } from '../foundation/index.js';
import { LONG_TIMEOUT } from '../http/client.lazy.js';
import { RequestError, statusOf } from '../http/reply.js';
import { sleep, withLock } from '../lib/browser.lazy.js';
import type { Customer } from '../lib/customer.js';
import type { Backend } from './backend.lazy.js';
import { claimsOf, type IssuedTokens, subjectOf } from './replies.lazy.js';
import type { WithAuth } from './state.js';
import type { StoredTokens, TokenStore } from './tokens.lazy.js';

/** Any other failure is an outage, which signs nobody out. */
export const REJECTIONS = [400, 401, 403];

/** Locks do not reach a sibling brand, whose refresh may have spent the token and not yet been answered. */
const SIBLING_WAIT = 2000;

/** Puts another access token than the rejected one in the cookies, unless the sign-in ends first. */
export type Renew = (rejected: string | undefined) => Promise<void>;

export const missingToken = (): RequestError => new RequestError('access_token is missing', 401);

export const ownerOf = (token: string | undefined, { customerId }: Customer): string =>
  subjectOf(token) ?? `customer:${customerId}`;

/** A reply that nobody wants has still replaced the HttpOnly cookie, so whoever is signed in has lost theirs. */
export function discard(backend: Backend, tokens: TokenStore, { access, shared }: IssuedTokens): void {
  if (!shared) return;
  // Only a server can take that cookie away.
  backend.call('logout', { access }).catch(() => undefined);
  if (tokens.read().holder) tokens.expire(true);
}

export function createRenew(shell: Foundation & WithAuth, backend: Backend, tokens: TokenStore): Renew {
  const { store, cookies, auth, setCookies } = shell;
  const pending = new Map<string | undefined, Promise<void>>();

  function endSession(error: RequestError): never {
    tokens.expire();
    throw error;
  }

  function endIfExpired({ refresh }: StoredTokens): void {
    if (tokens.isExpired(refresh)) endSession(new RequestError('The token has expired', 401));
  }

  /** False after a logout, a login or another tab's refresh. */
  const isCurrent = ({ longestToken }: StoredTokens): boolean => tokens.read().longestToken === longestToken;

  async function accept(sent: StoredTokens, issued: IssuedTokens): Promise<void> {
    const { access, shared } = issued;
    const subject = subjectOf(access);
    const owner =
      subject ?? (shared && isCurrent(sent) ? ownerOf(access, await backend.askUser(access)) : undefined);
    if (!isCurrent(sent))
      return shared === tokens.read().shared ? undefined : discard(backend, tokens, issued);

    // A late reply to an earlier sign-in may have put that one's cookie back, and no script can see or stop that.
    const isByCookie = shared && !sent.refresh;
    const expected = subjectOf(sent.access) ?? sent.owner;
    if (isByCookie && expected && expected !== owner) return discard(backend, tokens, issued);
    const holder = subject ?? (isByCookie && !expected ? owner : sent.refreshHolder);
    tokens.save(issued, holder, { owner: shared && owner, renewedFor: sent.refreshHolder });
  }

  /** Until `retryUntil`, a rejection is not yet the sign-in's end: the new HttpOnly cookie may be on its way. */
  async function sendRefresh(sent: StoredTokens, retryUntil = 0): Promise<void> {
    const { refresh, shared } = sent;
    const body = backend.keeper() === 'handler' && !refresh ? { signInId: shared } : { refresh };
    try {
      await accept(sent, backend.tokensIn(await backend.call('refresh', body), 'refresh', shared));
    } catch (error) {
      if (!REJECTIONS.includes(statusOf(error))) throw error;
      if (!isCurrent(sent)) return;
      endIfExpired(sent);
      const mayRetry = Date.now() < retryUntil;
      if (mayRetry || refresh) await sleep(SIBLING_WAIT);
      if (!isCurrent(sent)) return;
      if (!mayRetry) endSession(error as RequestError);
      await sendRefresh(sent, retryUntil);
    }
  }

  /** The cookie `renewing` tells the next page, on any brand, that the visitor left this one during the call. */
  async function refreshByCookie(sent: StoredTokens): Promise<void> {
    const earlier = Math.min(Number(cookies.latest('renewing')) || 0, Date.now());
    setCookies(['renewing', String(Date.now()), LONG_TIMEOUT / 1000]);
    const retryUntil = Math.max(earlier + LONG_TIMEOUT, Date.now() + SIBLING_WAIT);
    await sendRefresh(sent, retryUntil).catch((error: unknown) => {
      // Without a status the outcome is unknown: leaving a page looks like that.
      if (statusOf(error)) setCookies(['renewing', '', 0]);
      throw error;
    });
    setCookies(['renewing', '', 0]);
  }

  async function renew(rejected: string | undefined): Promise<void> {
    const held = tokens.read();
    const { access, refresh, shared, holder } = held;
    if (access && access !== rejected) return;
    if (!holder) throw missingToken();
    if (!refresh)
      return shared || backend.keeper() === 'backend' ? refreshByCookie(held) : endSession(missingToken());
    const mayBeOpaque = store.get(auth.provider)?.refresh;
    if (!mayBeOpaque && !claimsOf(refresh)) endSession(new RequestError('Refresh token is malformed', 401));
    endIfExpired(held);
    return sendRefresh(held);
  }

  return (rejected) => {
    const renewal =
      pending.get(rejected) ??
      withLock('bh-shell:refresh', () => renew(rejected)).finally(() => pending.delete(rejected));
    pending.set(rejected, renewal);
    return renewal;
  };
}
