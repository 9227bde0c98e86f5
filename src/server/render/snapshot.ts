import { COOKIE_NAMES, type CookieName, LOGIN_COOKIES } from '../../core/config/cookies.js';
import type { Config } from '../../core/config/index.js';
import { partOf } from '../../core/content/parts.lazy.js';
import { cookieName } from '../../core/cookies/state.js';
import type { Address } from '../../core/env/address.js';
import type { ContentPart } from '../../core/foundation/content.js';
import { type Handover, accessTokenFingerprint } from '../../core/handover/prefetched.js';
import { isOneOf } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import { contextOf, type Visit } from '../visit.js';

/** A visit as plain data that may stand in a page: it holds no token and no redirect table. Its keys are private. */
export interface Snapshot {
  config: Config;
  address: Address;
  cookieDomain: string;
  headers: Record<string, string>;
  handover?: Handover;
}

/** The cookies whose values decide what is drawn. Of all others, drawing asks at most whether they are there. */
const CHOICES: CookieName[] = [
  'site-brand',
  'site-locale',
  'currencyConfig',
  'announcement-dismissed',
  'OptanonConsent',
  'OptanonAlertBoxClosed',
];

/** Stands in for the login cookies, of which drawing asks only whether they make a sign-in. */
const SIGNED_IN: Partial<Record<CookieName, string>> = { access: 'set', 'token-holder': 'lastLogout=' };

function cookiesToDraw({ store, config, cookies, auth }: Shell): string {
  function valueOf(name: CookieName): string | undefined {
    if (isOneOf(LOGIN_COOKIES, name)) return store.get(auth.loggedIn) ? SIGNED_IN[name] : undefined;
    return CHOICES.includes(name) ? store.get(cookies.raw(name)) : store.get(cookies.text(name)) && 'set';
  }
  return COOKIE_NAMES.flatMap((name) => {
    const value = valueOf(name);
    return value ? `${cookieName(store.get(config), name)}=${value}` : [];
  }).join('; ');
}

export function handoverOf(visit: Visit): Handover | undefined {
  const { user, flags, flagDetails, region, regionCode } = visit;
  if (!user && !flags && !region && !regionCode) return undefined;
  return {
    user,
    flags,
    flagDetails,
    region,
    regionCode,
    tokenFingerprint: accessTokenFingerprint(contextOf(visit).shell),
  };
}

export function contentPartOf(
  { store, givenConfig, content }: Shell,
  brand: string,
  omits?: string[],
): ContentPart | undefined {
  const copy = store.get(content);
  return copy && partOf(store.get(givenConfig), copy, brand, omits);
}

/** What `ShellProvider` of `bh-shell/react` needs to draw a visit alike on the server and in the browser. */
export function snapshotOf(visit: Visit): Snapshot {
  const { shell } = contextOf(visit);
  const { env, store, givenConfig, page } = shell;
  const [personal, content] = [handoverOf(visit), contentPartOf(shell, visit.brand)];
  return {
    config: store.get(givenConfig),
    address: { ...store.get(page.address), lang: visit.locale },
    cookieDomain: env.cookies.widestDomain(),
    headers: { Cookie: cookiesToDraw(shell), ...(env.globalPrivacyControl && { 'Sec-GPC': '1' }) },
    handover: content ? { ...personal, content } : personal,
  };
}
