import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';
import type { AuthProvider } from './provider.js';

export type Persona = 'guest' | 'known' | 'logged-in';
export type AuthStatus = 'loading' | 'ready' | 'unreachable';

export interface Auth {
  /** The login cookies. On a foreign page both are always unset. */
  access: Atom<string | undefined>;
  refresh: Atom<string | undefined>;
  persona: Atom<Persona>;
  loggedIn: Atom<boolean>;
  /** What the user call gave: the customer, `unreachable`, or null before it has answered. */
  lookup: PrimitiveAtom<Customer | 'unreachable' | null>;
  user: Atom<Customer | null>;
  status: Atom<AuthStatus>;
  provider: PrimitiveAtom<AuthProvider | null>;
  /** Whether the page opened signed in, which is no login to announce. */
  arrivedLoggedIn: Promise<boolean>;
}

export function createAuth({ env, store, cookies, page }: Foundation): Auth {
  const ownCookie = (name: 'access' | 'refresh' | 'session_id'): Atom<string | undefined> => {
    const cookie = cookies.text(name);
    return atom((get) => (get(page.site).own ? get(cookie) : undefined));
  };
  const access = ownCookie('access');
  const refresh = ownCookie('refresh');
  const sessionId = ownCookie('session_id');
  const loggedIn = atom((get) => !!(get(access) ?? get(refresh)));
  const lookup: Auth['lookup'] = atom<Customer | 'unreachable' | null>(null);
  const found = atom((get) => (get(loggedIn) ? get(lookup) : null));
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
    provider: atom<AuthProvider | null>(null),
    arrivedLoggedIn: env.ready.then(() => store.get(loggedIn)),
  };
}

export interface WithAuth {
  auth: Auth;
}
