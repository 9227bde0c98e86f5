import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { statusOf } from '../http/error.js';
import { readReply } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { checkCustomer } from '../lib/customer.js';
import { onChange } from '../lib/store.js';
import type { Session } from './session.lazy.js';
import type { WithAuth } from './state.js';

/** Looks the current customer up. It never rejects: the outcome is the shell's `user` and `authStatus`. */
export function loadUser(shell: Foundation & WithAuth, http: Http, session: Session): Promise<void> {
  const { store, auth } = shell;
  const signIn = session.current();
  let lastSent: string | undefined;

  async function load(): Promise<void> {
    try {
      const user = await session.authorized(async (token) => {
        lastSent = token;
        // The token travels in the body here, with no Authorization header.
        const response = await http(endpointUrl(shell, 'user'), {
          method: 'POST',
          json: { token },
          redirect: 'error',
        });
        return readReply(response, checkCustomer);
      });
      store.set(auth.lookup, user);
    } catch (error) {
      const { access } = session.tokens.read();
      if (session.current() !== signIn || !store.get(auth.loggedIn)) return;
      // Even a fresh token is refused, so there is no such customer any more.
      if (statusOf(error) === 401 && access === lastSent) session.tokens.clear();
      else store.set(auth.lookup, 'unreachable');
    }
  }
  return (signIn.loadingUser ??= load().finally(() => (signIn.loadingUser = undefined)));
}

/** Fires the login and logout events, whichever tab the visitor used. */
export async function announceSignIns({ env, store, auth }: Foundation & WithAuth): Promise<void> {
  let announced = await auth.arrivedLoggedIn;
  let customerId: unknown;

  function announce(): void {
    const user = store.get(auth.user);
    if (announced && !store.get(auth.loggedIn)) {
      announced = false;
      env.pushData({ event: 'logout' });
      env.emit('bh-logout', null);
    } else if (user && (!announced || (customerId ?? user.customerId) !== user.customerId)) {
      announced = true;
      env.pushData({ event: 'login', userId: user.customerId });
      env.emit('bh-login', { user });
    }
    customerId = user?.customerId ?? customerId;
  }
  for (const changed of [auth.loggedIn, auth.user]) onChange(store, changed, announce, env.signal);
  announce();
}
