import { atom, type Atom, type Getter } from 'jotai/vanilla';
import type { CookieName } from '../config/cookies.js';
import type { Config } from '../config/index.js';
import type { Env } from '../env/env.js';
import type { Store } from '../lib/store.js';
import { attempt } from '../lib/values.js';
import { parseCookies } from './header.js';

export interface Cookies {
  all: Atom<Map<string, string>>;
  /** A cookie as stored, under the name that the config gives it. */
  raw(name: CookieName): Atom<string | undefined>;
  /** The same, decoded. An empty or undecodable one is unset. */
  text(name: CookieName): Atom<string | undefined>;
  /** The same, within another atom. */
  read(get: Getter, name: CookieName): string | undefined;
  /** A cookie as it is stored this moment, which the atoms may not know yet. */
  latest(name: CookieName): string | undefined;
  /** Reads the jar again, since other tabs and scripts write to it. */
  sync(): void;
}

export const cookieName = (config: Config, name: CookieName): string => config.cookies?.names?.[name] ?? name;

export function createCookies(env: Env, store: Store, config: Atom<Config>): Cookies {
  const header = atom(env.cookies.read());
  const all = atom((get) => parseCookies(get(header)));
  const raw: Cookies['raw'] = (name) => atom((get) => get(all).get(cookieName(get(config), name)));
  const read: Cookies['read'] = (get, name) =>
    attempt(() => decodeURIComponent(get(all).get(cookieName(get(config), name)) ?? '')) || undefined;
  return {
    all,
    raw,
    read,
    text: (name) => atom((get) => read(get, name)),
    latest: (name) => parseCookies(env.cookies.read()).get(cookieName(store.get(config), name)),
    sync: () => store.set(header, env.cookies.read()),
  };
}
