// Opens the login cookies as version 1 stored them: on the parent domain, with its record in `signed-in`.
import { cookieName } from '../cookies/state.js';
import type { Foundation } from '../foundation/index.js';
import { recordKey } from './cookies.js';
import { claimsOf, lifetimeOf, subjectOf, USUAL_LIFETIME } from './replies.lazy.js';
import type { WithAuth } from './state.js';

const secondsUntil = (end: number): number => Math.floor(end - Date.now() / 1000);

/** A token on the parent domain reaches every host under it. A house's server may still set one there. */
export function moveToHost(
  { env, store, config, auth }: Foundation & WithAuth,
  lifetime = USUAL_LIFETIME,
): void {
  const settings = store.get(config);
  const { live } = store.get(auth.cookies);
  for (const name of ['refresh', 'access'] as const) {
    if (!live[name] || settings.cookies?.domain) continue;
    // No script can read when a cookie ends. An access token that does not say is soon renewed.
    const whole = lifetimeOf(live[name]) ?? (name === 'access' && live.refresh ? 60 : lifetime);
    const left = secondsUntil(claimsOf(live[name])?.exp ?? Infinity);
    // The cookie is still there, so a token with no time left shows only that the device's clock is wrong.
    const maxAge = left > 0 ? Math.min(left, whole) : Math.max(whole, 60);
    env.cookies.keepOnHost(cookieName(settings, name), maxAge);
  }
}

interface Version1SignIn {
  /** The tokens that came from one login, and their holder. */
  tokens: (string | undefined)[];
  holder: string;
  owner?: string;
  /** What is left of the cookie: with `httpOnlyRefresh` its stamp, which names nobody. */
  shared?: string;
  lifetime: number;
}

export function readVersion1SignIn({
  store,
  cookies,
  auth,
}: Foundation & WithAuth): Version1SignIn | undefined {
  const [stamp, origin, accessKey, refreshKey, end, ...rest] =
    cookies.read(store.get, 'signed-in')?.split('.') ?? [];
  if (!refreshKey) return undefined;
  const { live } = store.get(auth.cookies);
  const owner = rest.join('.');
  const shared = owner ? stamp : undefined;
  const paired = Object.values(live).filter((token) => [accessKey, refreshKey].includes(recordKey(token)));
  return {
    tokens: [...paired, shared],
    holder: paired.map(subjectOf).find(Boolean) ?? `token:${origin}`,
    // A question mark stood for a customer who was not yet known.
    owner: owner.includes(':') ? owner : undefined,
    shared,
    lifetime: secondsUntil(Number(end)) > 0 ? secondsUntil(Number(end)) : USUAL_LIFETIME,
  };
}
