import { atom, type Atom, type PrimitiveAtom, type WritableAtom } from 'jotai/vanilla';
import type { Foundation } from '../foundation/index.js';
import type { Customer } from '../lib/customer.js';
import { readLoginCookies, type LoginCookies } from './cookies.js';
import type { SignIn } from './sign-in.lazy.js';

/** What a login or a refresh gives. A token that is no JWT needs its lifetime beside it. */
export interface TokenReply {
  access: string;
  refresh?: string;
  /** The access token's lifetime in seconds. */
  expiresIn?: number;
  /** The refresh token's lifetime in seconds. */
  refreshExpiresIn?: number;
}

/** What a login gives in place of tokens, where the visitor must enter a code first. */
export interface Challenge {
  challenge: string;
  /** Shown above the field, such as where the code was sent. */
  hint?: string;
}

export type LoginReply = TokenReply | Challenge;

type Reply<Value> = Value | Promise<Value>;

/**
 * Functions that take the place of the calls of the same names. Each gets the call's request body and gives
 * its reply, or rejects with `{ code, fields? }`: an HTTP status, and texts by field name.
 */
export interface AuthProvider {
  login?(body: { email?: string; username?: string; password: string; captcha?: string }): Reply<LoginReply>;
  loginCode?(body: { challenge: string; code: string }): Reply<LoginReply>;
  resendCode?(body: { challenge: string }): unknown;
  refresh?(body: { refresh?: string }): Reply<TokenReply>;
  user?(body: { token: string }): Reply<Customer>;
  register?(body: Record<string, string | string[] | boolean>): unknown;
  passwordReset?(body: { email: string; captcha?: string }): unknown;
  passwordResetComplete?(body: { token: string; password: string }): unknown;
  logout?(tokens: { access?: string; refresh?: string }): unknown;
}

export type CaptchaForm = 'login' | 'register' | 'passwordReset' | 'signup';

/**
 * Gives a fresh token for a form that is about to be sent, or nothing where the form needs none. `container` shows
 * in the form until then, and `signal` aborts if the visitor leaves it.
 */
export type CaptchaProvider = (
  form: CaptchaForm,
  context: { signal: AbortSignal; container: HTMLElement },
) => Reply<string | null | undefined>;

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
