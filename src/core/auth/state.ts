import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { CookieName } from '../config/cookies.js';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';
import type { AuthProvider } from './provider.js';

export type Persona = 'guest' | 'known' | 'logged-in';
export type AuthStatus = 'loading' | 'ready' | 'unreachable';

/** How a sign-in ended. `vanished`: something other than the shell deleted its cookies ahead of their time. */
export interface Ending {
  cause: 'expired' | 'vanished';
  customerId: Customer['customerId'] | undefined;
}

export interface Auth {
  /** The login cookies. On a foreign page both are always unset. */
  access: Atom<string | undefined>;
  /** With `auth.httpOnlyRefresh` no token, but a mark that changes with each refresh. */
  refresh: Atom<string | undefined>;
  persona: Atom<Persona>;
  loggedIn: Atom<boolean>;
  /** What the user call gave: the customer, `unreachable`, or null before it has answered. */
  lookup: PrimitiveAtom<Customer | 'unreachable' | null>;
  user: Atom<Customer | null>;
  status: Atom<AuthStatus>;
  /** Set while a logout waits for its answer. The cookies are still there, but `user` is gone. */
  leaving: PrimitiveAtom<boolean>;
  /** The last sign-in that ended without a logout. */
  ending: PrimitiveAtom<Ending | null>;
  provider: PrimitiveAtom<AuthProvider | null>;
  /** Whether the page opened signed in, which is no login to announce. */
  arrivedLoggedIn: Promise<boolean>;
}

export function createAuth({ env, store, config, cookies, page }: Foundation): Auth {
  const ownCookie = (name: CookieName): Atom<string | undefined> => {
    const cookie = cookies.text(name);
    return atom((get) => (get(page.site).own ? get(cookie) : undefined));
  };
  const access = ownCookie('access');
  const refreshToken = ownCookie('refresh');
  const refreshMark = ownCookie('signed-in');
  const refresh = atom((get) => get(get(config).auth?.httpOnlyRefresh ? refreshMark : refreshToken));
  const sessionId = ownCookie('session_id');
  const loggedIn = atom((get) => !!(get(access) ?? get(refresh)));
  const lookup: Auth['lookup'] = atom<Customer | 'unreachable' | null>(null);
  const leaving = atom(false);
  const found = atom((get) => (get(loggedIn) && !get(leaving) ? get(lookup) : null));
  return {
    access,
    refresh,
    loggedIn,
    lookup,
    persona: atom((get) => {
      if (get(loggedIn)) return 'logged-in';
      return get(sessionId) ? 'known' : 'guest';
    }),
    user: atom((get) => {
      const user = get(found);
      return user === 'unreachable' ? null : user;
    }),
    status: atom((get) => {
      if (get(found) === 'unreachable') return 'unreachable';
      return get(loggedIn) && !get(found) ? 'loading' : 'ready';
    }),
    leaving,
    ending: atom<Ending | null>(null),
    provider: atom<AuthProvider | null>(null),
    arrivedLoggedIn: env.ready.then(() => store.get(loggedIn)),
  };
}

export interface WithAuth {
  auth: Auth;
}
