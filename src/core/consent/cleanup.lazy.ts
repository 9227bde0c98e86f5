import { CONSENT_GROUPS, type ConsentGroup } from '../config/consent.js';
import { COOKIE_NAMES, type CookieName } from '../config/cookies.js';
import { cookieName } from '../cookies/state.js';
import type { Foundation } from '../foundation/index.js';
import { watch } from '../lib/store.js';
import type { WithConsent } from './state.js';

const OPTIONAL_COOKIES: Partial<Record<ConsentGroup, CookieName>> = {
  C0002: 'flag_id',
  C0003: 'xm_id',
  C0004: 'session_id',
};

const wildcard = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);

/** Deletes a refused group's cookies, ours and the host's, at every scope. */
export function clearRefusedCookies({
  env,
  store,
  config,
  cookies,
  page,
  consent,
}: Foundation & WithConsent): void {
  let previous = store.get(consent.groups);
  watch(
    store,
    consent.choice,
    ({ consent: current, decided }) => {
      const settings = store.get(config);
      const ours = COOKIE_NAMES.map((name) => cookieName(settings, name));
      const refused = CONSENT_GROUPS.filter((group) => !current[group] && (decided || previous[group]));
      previous = current;
      cookies.sync();
      for (const group of refused) {
        const patterns = (settings.consent?.clear?.[group] ?? []).map(wildcard);
        // A partner's own `session_id` is not ours to delete.
        const own = group === 'C0004' && !store.get(page.site).own ? undefined : OPTIONAL_COOKIES[group];
        for (const name of store.get(cookies.all).keys()) {
          const doomed = ours.includes(name)
            ? own && name === cookieName(settings, own)
            : patterns.some((pattern) => pattern.test(name));
          if (doomed) env.cookies.write(name, '', 0, '');
        }
      }
      cookies.sync();
    },
    env.signal,
  );
}
