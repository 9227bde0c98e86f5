import { COOKIE_NAMES, type CookieName } from '../config/cookies.js';
import type { Config } from '../config/index.js';
import { cookieName } from '../cookies/state.js';
import type { Foundation } from '../foundation/index.js';
import { storageKeys } from '../lib/browser.lazy.js';
import type { WithConsent } from './state.js';

const OPTIONAL_COOKIES: Partial<Record<string, CookieName>> = {
  C0002: 'flag_id',
  C0003: 'xm_id',
  C0004: 'session_id',
};

const wildcard = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);

const matchesAny = (patterns: string[], name: string): boolean =>
  patterns.some((pattern) => wildcard(pattern).test(name));

/** The cookies that the config lists for a group or a service. */
const listedNames = ({ consent }: Config, id: string): string[] =>
  (consent?.cookies?.[id] ?? consent?.services?.[id]?.cookies ?? []).map(({ name }) => name);

/** Deletes what one group or service stored. */
function clear({ env, store, config, cookies, page, consent }: Foundation & WithConsent, id: string): void {
  const settings = store.get(config);
  const { clear: further = {}, clearStorage: stored = {} } = settings.consent ?? {};
  const services = store.get(consent.services);
  const granted = (ids: Iterable<string>): string[] =>
    [...ids].filter((each) => store.get(consent.groups)[each]);
  // A group's patterns may well cover what one of its services stores.
  const ofGrantedServices = granted(services.keys()).flatMap((each) =>
    [listedNames(settings, each), further[each] ?? [], stored[each] ?? []].flat(),
  );
  // A cookie may serve two groups, and then stays while one of them is granted.
  const ofGrantedGroups = granted(store.get(consent.ids))
    .filter((group) => group !== services.get(id))
    .flatMap((group) => listedNames(settings, group));

  const ours = COOKIE_NAMES.map((name) => cookieName(settings, name));
  // A partner's own `session_id` is not ours to delete.
  const own = id === 'C0004' && !store.get(page.site).own ? undefined : OPTIONAL_COOKIES[id];
  function shouldDelete(name: string): boolean {
    if (ours.includes(name)) return !!own && name === cookieName(settings, own);
    const isListed = matchesAny(listedNames(settings, id), name) && !matchesAny(ofGrantedGroups, name);
    return (isListed || matchesAny(further[id] ?? [], name)) && !matchesAny(ofGrantedServices, name);
  }
  for (const name of store.get(cookies.all).keys())
    if (shouldDelete(name)) env.cookies.write(name, '', 0, '');

  const keys = [...(stored[id] ?? [])];
  if (id === 'C0002' && settings.flags?.clientId) keys.push(`ld:${settings.flags.clientId}:$diagnostics`);
  if (keys.length) clearStorage(keys, ['bh-shell:*', ...ofGrantedServices]);
}

function clearStorage(patterns: string[], spared: string[]): void {
  for (const storage of [() => localStorage, () => sessionStorage]) {
    for (const key of storageKeys(storage))
      if (matchesAny(patterns, key) && !matchesAny(spared, key)) storage().removeItem(key);
  }
}

/** Deletes what these groups and services stored, where they are refused: cookies at every scope, and storage. */
export function clearIfRefused(shell: Foundation & WithConsent, ids: string[]): void {
  const { store, cookies, consent } = shell;
  cookies.sync();
  for (const id of ids.filter((each) => store.get(consent.groups)[each] === false)) clear(shell, id);
  cookies.sync();
}

/** Gives a function that does so for a withdrawal, a refusal, and what a laxer region's default let in. */
export function createCleanup(shell: Foundation & WithConsent): () => void {
  const { store, consent } = shell;
  let previous = store.get(consent.groups);
  return () => {
    const granted = store.get(consent.groups);
    const { decided, isOpen, services } = store.get(consent.reading);
    // Not while the lookup is down or late, which would cost the visitor their ids for nothing.
    const isLocated = store.get(consent.owned) && store.get(consent.isLocated);
    const isChosen = (id: string): boolean =>
      services.some((service) => service.id === id) ||
      (decided && !isOpen(store.get(consent.services).get(id) ?? id));
    const affected = Object.keys(granted).filter((id) => isLocated || previous[id] || isChosen(id));
    previous = granted;
    clearIfRefused(shell, affected);
  };
}
