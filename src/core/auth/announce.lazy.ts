import type { Foundation } from '../foundation/index.js';
import { onChange } from '../lib/store.js';
import type { WithAuth } from './state.js';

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
