import { atom, type Atom, type PrimitiveAtom, type WritableAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';
import { readLoginCookies, type LoginCookies } from './cookies.js';
import type { AuthProvider, CaptchaProvider } from './provider.js';
import type { SignIn } from './sign-in.lazy.js';

export type Persona = 'guest' | 'known' | 'logged-in';
export type AuthStatus = 'loading' | 'ready' | 'unreachable';

export interface Auth {
  cookies: Atom<LoginCookies>;
  /** The customer whom the server found. It holds only for the token that the server asked with. */
  prefetched: PrimitiveAtom<{ user: Customer; access: string | undefined } | null>;
  /** The session writes it, once its chunk has come. Until then it follows from the two above. */
  signIn: WritableAtom<SignIn, [SignIn], void>;
  /** Set while that chunk cannot be loaded. */
  lacksSession: PrimitiveAtom<boolean>;
  loggedIn: Atom<boolean>;
  persona: Atom<Persona>;
  user: Atom<Customer | null>;
  status: Atom<AuthStatus>;
  provider: PrimitiveAtom<AuthProvider | null>;
  /** In a record, since jotai would call a function. */
  captcha: PrimitiveAtom<{ provider?: CaptchaProvider | null }>;
  /** Whether the page opened signed in, which is no login to announce. */
  arrivedLoggedIn: Promise<boolean>;
}

const STATUS: Record<SignIn['name'], AuthStatus> = {
  guest: 'ready',
  identifying: 'loading',
  unreachable: 'unreachable',
  identified: 'ready',
  leaving: 'loading',
};

export function createAuth(shell: Foundation): Auth {
  const { env, store, page } = shell;
  const provider: Auth['provider'] = atom<AuthProvider | null>(null);
  const cookies = atom((get) => readLoginCookies(shell, get, !!get(provider)));
  const prefetched = atom<{ user: Customer; access: string | undefined } | null>(null);
  const lacksSession = atom(false);
  const onArrival = atom((get): SignIn => {
    const [{ access, refresh, shared }, given] = [get(cookies).live, get(prefetched)];
    if (!(access ?? refresh ?? shared)) return { name: 'guest' };
    if (given && given.access === access) return { name: 'identified', customer: given.user };
    return { name: get(lacksSession) ? 'unreachable' : 'identifying' };
  });
  const written = atom<SignIn | null>(null);
  const signIn = atom(
    (get) => get(written) ?? get(onArrival),
    (_, set, state: SignIn) => set(written, state),
  );
  const loggedIn = atom((get) => get(signIn).name !== 'guest');
  const sessionId = shell.cookies.text('session_id');
  return {
    cookies,
    prefetched,
    signIn,
    lacksSession,
    loggedIn,
    persona: atom((get) => {
      if (get(loggedIn)) return 'logged-in';
      return get(page.site).own && get(sessionId) ? 'known' : 'guest';
    }),
    user: atom((get) => get(signIn).customer ?? null),
    status: atom((get) => STATUS[get(signIn).name]),
    provider,
    captcha: atom({}),
    arrivedLoggedIn: env.ready.then(() => store.get(loggedIn)),
  };
}

export interface WithAuth {
  auth: Auth;
}
