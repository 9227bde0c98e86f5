// The states of a sign-in, and the events that lead from one to the next. session.lazy.ts has their effects.
import type { Customer } from '../lib/customer.js';

/** Whose the login cookies are, as far as can be told without a call. */
export interface Holder {
  /** `subject:…` or `customer:…`, or `token:…` for tokens that name nobody. A guest has none. */
  holder?: string;
  /** The cookie `signed-out`, which changes at each logout on any brand. */
  lastLogout?: string;
}

/** `vanished`: something other than the shell deleted the cookies ahead of their time. */
export type Ending = 'logout' | 'expired' | 'vanished';

export interface SignIn extends Holder {
  name: 'guest' | 'identifying' | 'unreachable' | 'identified' | 'leaving';
  /** Set while `identified`. */
  customer?: Customer;
  /** Set for a `guest` whose sign-in ended while this page was open. */
  ending?: Ending;
  /** The customer whom this page knew last, of whom something may be left in it. */
  lastCustomerId?: Customer['customerId'];
}

export type SignInEvent =
  | ({ name: 'cookiesChanged'; ending: Ending } & Holder)
  | { name: 'customerFound'; customer: Customer }
  | { name: 'lookupFailed' }
  | { name: 'logoutStarted' };

export const isSameHolder = (one: Holder, other: Holder): boolean =>
  one.holder === other.holder && one.lastLogout === other.lastLogout;

const isNamed = (holder: string | undefined): boolean => !!holder && !holder.startsWith('token:');

/** Whether someone has certainly logged in between the two. Tokens that name nobody may be the same customer's still. */
export const isNewLogin = (before: Holder, after: Holder): boolean =>
  !!after.holder &&
  (!before.holder ||
    before.lastLogout !== after.lastLogout ||
    (before.holder !== after.holder && isNamed(before.holder) && isNamed(after.holder)));

export function transition(state: SignIn, event: SignInEvent): SignIn {
  const { name, holder, lastLogout, lastCustomerId } = state;
  const unchanged = { holder, lastLogout, lastCustomerId };
  const isAsking = name === 'identifying' || name === 'unreachable';

  switch (event.name) {
    case 'cookiesChanged': {
      if (isSameHolder(state, event)) return state;
      const next = { ...unchanged, holder: event.holder, lastLogout: event.lastLogout };
      if (!event.holder) {
        const isLogout = name === 'leaving' || lastLogout !== event.lastLogout;
        return { ...next, name: 'guest', ending: isLogout ? 'logout' : event.ending };
      }
      // A logout may have to refresh the tokens that it revokes.
      return { ...next, name: name === 'leaving' && !isNewLogin(state, event) ? 'leaving' : 'identifying' };
    }
    case 'customerFound': {
      const { customer } = event;
      return isAsking
        ? { ...unchanged, name: 'identified', customer, lastCustomerId: customer.customerId }
        : state;
    }
    case 'lookupFailed':
      return isAsking ? { ...unchanged, name: 'unreachable' } : state;
    case 'logoutStarted':
      return name === 'guest' ? state : { ...unchanged, name: 'leaving' };
  }
}
