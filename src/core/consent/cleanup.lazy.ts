import type { Config } from '../config/types.js';
import { COOKIE_NAMES, type CookieName } from '../config/cookies.js';
import { cookieName } from '../cookies/state.js';
import type { Foundation } from '../foundation/index.js';
import { watch } from '../lib/store.js';
import type { WithConsent } from './state.js';
import { keysOf } from './storage.lazy.js';

const OPTIONAL_COOKIES: Partial<Record<string, CookieName>> = {
  C0002: 'flag_id',
  C0003: 'xm_id',
  C0004: 'session_id',
};

const wildcard = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);

const matchesAny = (patterns: string[], name: string): boolean =>
  patterns.some((pattern) => wildcard(pattern).test(name));

const listedNames = ({ consent }: Config, group: string): string[] =>
  consent?.cookies?.[group]?.flatMap(({ name }) => name ?? []) ?? [];

function clearCookies(
  { env, store, config, cookies, page, consent }: Foundation & WithConsent,
  group: string,
): void {
  const settings = store.get(config);
  const ours = COOKIE_NAMES.map((name) => cookieName(settings, name));
  // A partner's own `session_id` is not ours to delete.
  const own = group === 'C0004' && !store.get(page.site).own ? undefined : OPTIONAL_COOKIES[group];
  // A cookie may serve two groups, and then stays while one of them is granted.
  const allowed = Object.entries(store.get(consent.groups)).flatMap(([id, granted]) =>
    granted ? listedNames(settings, id) : [],
  );
  const isDoomed = (name: string): boolean =>
    ours.includes(name)
      ? !!own && name === cookieName(settings, own)
      : matchesAny(settings.consent?.clear?.[group] ?? [], name) ||
        (matchesAny(listedNames(settings, group), name) && !matchesAny(allowed, name));
  for (const name of store.get(cookies.all).keys()) if (isDoomed(name)) env.cookies.write(name, '', 0, '');
}

function clearStorage({ consent, flags }: Config, group: string): void {
  const patterns = [...(consent?.clearStorage?.[group] ?? [])];
  if (group === 'C0002' && flags?.clientId) patterns.push(`ld:${flags.clientId}:$diagnostics`);
  if (!patterns.length) return;
  for (const storage of [() => localStorage, () => sessionStorage]) {
    for (const key of keysOf(storage)) {
      if (!key.startsWith('bh-shell:') && matchesAny(patterns, key)) storage().removeItem(key);
    }
  }
}

/** Deletes what a refused group stored: our cookies and the site's, at every scope, and the listed storage. */
export function clearRefused(shell: Foundation & WithConsent): void {
  const { env, store, config, cookies, consent } = shell;
  let previous = store.get(consent.groups);
  watch(
    store,
    consent.choice,
    ({ consent: current, decided }) => {
      const refused = Object.keys(current).filter((group) => !current[group] && (decided || previous[group]));
      previous = current;
      cookies.sync();
      for (const group of refused) {
        clearCookies(shell, group);
        clearStorage(store.get(config), group);
      }
      cookies.sync();
    },
    env.signal,
  );
}
