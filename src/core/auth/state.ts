import { atom, type Atom } from 'jotai/vanilla';
import type { Foundation } from '../foundation.js';

export type Persona = 'guest' | 'known' | 'logged-in';

/** The customer as the API gives it. */
export interface Customer {
  customerId: string | number;
  [field: string]: unknown;
}

export interface Auth {
  /** The login cookies. On a foreign page both are always unset. */
  access: Atom<string | undefined>;
  refresh: Atom<string | undefined>;
  persona: Atom<Persona>;
}

export function createAuth({ cookies, page }: Foundation): Auth {
  const ownCookie = (name: 'access' | 'refresh' | 'session_id'): Atom<string | undefined> => {
    const cookie = cookies.text(name);
    return atom((get) => (get(page.site).own ? get(cookie) : undefined));
  };
  const access = ownCookie('access');
  const refresh = ownCookie('refresh');
  const sessionId = ownCookie('session_id');
  return {
    access,
    refresh,
    persona: atom((get) => (get(access) || get(refresh) ? 'logged-in' : get(sessionId) ? 'known' : 'guest')),
  };
}
