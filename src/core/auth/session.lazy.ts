// Runs the states of sign-in.lazy.ts: feeds them events, and does what each new state calls for.
import type { Foundation } from '../foundation/index.js';
import { RequestError, statusOf } from '../http/reply.js';
import { onChange, watch } from '../lib/store.js';
import type { Backend } from './backend.lazy.js';
import { createRenew, missingToken, ownerOf } from './refresh.lazy.js';
import { type Ending, isSameHolder, type SignIn, type SignInEvent, transition } from './sign-in.lazy.js';
import type { WithAuth } from './state.js';
import type { TokenStore } from './tokens.lazy.js';

export interface Session {
  dispatch(event: SignInEvent): void;
  /** The state for the cookies as they are this moment. */
  current(): SignIn;
  /** The page's cached replies, which go with their holder. */
  queries: Map<string, Promise<unknown>>;
  /** Looks the customer up. It never rejects: the outcome is the state. */
  loadUser(): Promise<void>;
  /** Makes a call with the access token, and once more after a refresh. It rejects if the holder changes meanwhile. */
  authorized<Result>(call: (token: string) => Promise<Result>, renewFirst?: boolean): Promise<Result>;
}

export const signInChanged = (): RequestError =>
  new RequestError('The visitor signed out or changed account', 401);

/** Gives the function that fires the page's events for each new state, whichever tab the visitor used. */
function createAnnouncer({ env }: Foundation, isAnnounced: boolean): (before: SignIn, after: SignIn) => void {
  return ({ lastCustomerId }, { name, customer, ending }) => {
    if (name === 'guest' && isAnnounced) {
      isAnnounced = false;
      env.pushData({ event: 'logout' });
      env.emit('bh-logout', null);
    }
    if (ending && ending !== 'logout') env.emit('bh-session-expired', null);
    if (customer && (!isAnnounced || (lastCustomerId ?? customer.customerId) !== customer.customerId)) {
      isAnnounced = true;
      env.pushData({ event: 'login', userId: customer.customerId });
      env.emit('bh-login', { user: customer });
    }
  };
}

export function createSession(
  shell: Foundation & WithAuth,
  backend: Backend,
  tokens: TokenStore,
  arrivedLoggedIn: boolean,
): Session {
  const { env, store, auth, page } = shell;
  const renew = createRenew(shell, backend, tokens);
  const announce = createAnnouncer(shell, arrivedLoggedIn);
  const queries: Session['queries'] = new Map();
  let lookup: Promise<void> | undefined;
  let lastToken: string | undefined;
  let handedOver: string | undefined;

  function dispatch(event: SignInEvent): void {
    const before = store.get(auth.signIn);
    const after = transition(before, event);
    if (after === before) return;
    if (!isSameHolder(before, after)) {
      queries.clear();
      lookup = undefined;
    }
    store.set(auth.signIn, after);
    announce(before, after);
    if (after.name === 'identifying') void loadUser();
  }

  function endingOf(token: string | undefined): Ending {
    if (!store.get(page.site).own) return 'logout';
    // A cookie's lifetime is in whole seconds.
    return tokens.secondsLeft(token) <= 1 ? 'expired' : 'vanished';
  }

  function current(): SignIn {
    const { holder, lastLogout, access, refresh, longestToken } = tokens.read();
    const ending = endingOf(lastToken);
    lastToken = longestToken;
    // A refresh token that a script can read goes to the handler at once. After a failure, the next refresh takes it.
    if (refresh && refresh !== handedOver && backend.keeper() === 'handler') {
      handedOver = refresh;
      renew(access).catch(() => undefined);
    }
    dispatch({ name: 'cookiesChanged', holder, lastLogout, ending });
    return store.get(auth.signIn);
  }

  async function lookUp(asked: SignIn): Promise<void> {
    const isWanted = (): boolean => isSameHolder(current(), asked);
    let sent: string | undefined;
    try {
      const customer = await authorized((token) => {
        // The next holder has a call of their own.
        if (!isWanted()) throw signInChanged();
        return backend.askUser((sent = token));
      });
      if (!isWanted()) return;
      lookup = undefined;
      tokens.noteOwner(ownerOf(sent, customer));
      dispatch({ name: 'customerFound', customer });
    } catch (error) {
      if (!isWanted()) return;
      lookup = undefined;
      // Even a fresh token is refused, so there is no such customer any more.
      if (statusOf(error) === 401 && tokens.read().access === sent) tokens.expire();
      else dispatch({ name: 'lookupFailed' });
    }
  }

  async function loadUser(): Promise<void> {
    const asked = current();
    if (asked.name !== 'identifying' && asked.name !== 'unreachable') return;
    await (lookup ??= lookUp(asked));
    if (!isSameHolder(current(), asked)) await loadUser();
  }

  async function authorized<Result>(
    call: (token: string) => Promise<Result>,
    renewFirst = false,
  ): Promise<Result> {
    let owner = current();
    const { access, refreshHolder } = tokens.read();
    if (!owner.holder) throw missingToken();

    function confirm(): void {
      if (!isSameHolder(current(), owner)) throw signInChanged();
    }

    async function renewed(): Promise<string> {
      await renew(access);
      const { holder, renewedFor } = tokens.read();
      // A server may have set two tokens that name nobody, so only the user call can tell that they are one customer's.
      if (refreshHolder && renewedFor === refreshHolder && holder !== owner.holder) {
        if (owner.customer) await loadUser();
        if (!owner.customer || owner.customer.customerId === current().customer?.customerId)
          owner = { ...owner, holder };
      }
      confirm();
      const token = tokens.read().access;
      if (!token) throw missingToken();
      return token;
    }

    const first = access && !renewFirst ? call(access) : undefined;
    const mustRenew = !first || statusOf(await first.catch((error: unknown) => error)) === 401;
    // An error holds its reply too, so it is confirmed as a result is.
    return (mustRenew ? call(await renewed()) : first).finally(confirm);
  }

  // The first state is the one that the page has shown so far, now with its holder.
  const { holder, lastLogout } = tokens.read();
  const { name, customer } = store.get(auth.signIn);
  const first: SignIn = { name, customer, holder, lastLogout, lastCustomerId: customer?.customerId };
  store.set(auth.signIn, first);
  announce(first, first);
  onChange(store, auth.cookies, current, env.signal);
  watch(
    store,
    auth.prefetched,
    (given) => {
      if (given && given.access === tokens.read().access)
        dispatch({ name: 'customerFound', customer: given.user });
    },
    env.signal,
  );
  void loadUser();

  return { dispatch, current, queries, loadUser, authorized };
}
