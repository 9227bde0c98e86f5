import type { ScreenKey, TranslateScreen } from '../../i18n/screen-translator.lazy.js';
import {
  CONSENT_GROUPS,
  daysToKeep,
  groupIdsOf,
  hasRegions,
  type ListedCookie,
  servicesOf,
} from '../config/consent.js';
import { COOKIE_NAMES } from '../config/cookies.js';
import type { Config } from '../config/index.js';
import { type LocalText, localText } from '../config/texts.js';
import { cookieName } from '../cookies/state.js';
import { CHOICES_KEY, refreshCookieName } from '../http/handler.lazy.js';
import { isOneOf } from '../lib/values.js';
import type { Site } from '../site/site.js';
import { REFUSALS_KEY } from './reading.js';
import { CONTENT_KEY } from '../content/stored.js';
import { RESERVED_SPACES_KEY } from '../content/reserved-space.js';
import { RECEIPT_KEY } from './receipt.js';

export interface DescribedCookie {
  name: string;
  provider: string;
  purpose: string;
  duration: string;
}

/** A group or a service. */
export interface Described {
  id: string;
  label: string;
  description: string;
  cookies: DescribedCookie[];
}

export interface DescribedGroup extends Described {
  services: Described[];
}

type Stored = [group: string, name: string, purpose: ScreenKey, lasts: ScreenKey | [number, string]];

/** The cookies and storage keys that the shell may write on this page. */
function storedByShell(
  { auth, consent, contentUrl, endpoints, flags, handlerUrl }: Config,
  { own, brand }: Site,
): Stored[] {
  const announces = !!(contentUrl ?? brand.announcement);
  const isShared = own && !!(auth?.httpOnlyRefresh || handlerUrl);
  const keeper = own && !auth?.httpOnlyRefresh && handlerUrl;
  const days = daysToKeep(consent);
  const choiceLasts: Stored[3] = days === 365 ? [1, 'year'] : [days, 'day'];
  const rows: (Stored | false)[] = [
    own && ['C0001', 'access', 'cookieSignIn', 'cookieUntilLogout'],
    own && ['C0001', 'refresh', 'cookieSignIn', 'cookieUntilLogout'],
    own && ['C0001', 'token-holder', 'cookieSignIn', 'cookieUntilLogout'],
    !!keeper && ['C0001', refreshCookieName(keeper), 'cookieSignIn', 'cookieUntilLogout'],
    isShared && ['C0001', 'signed-in', 'cookieSignIn', 'cookieUntilLogout'],
    isShared && ['C0001', 'renewing', 'cookieSignInStep', [30, 'second']],
    own && ['C0001', 'signed-out', 'cookieSignInStep', [1, 'year']],
    own && ['C0001', 'bh-shell:next', 'cookieSignInStep', 'cookieUntilClosed'],
    own && ['C0001', 'bh-shell:reset', 'cookieSignInStep', 'cookieUntilClosed'],
    ['C0001', 'OptanonConsent', 'cookieConsent', choiceLasts],
    ['C0001', 'OptanonAlertBoxClosed', 'cookieConsent', choiceLasts],
    hasRegions(consent) && ['C0001', REFUSALS_KEY, 'cookieConsent', choiceLasts],
    own && !!handlerUrl && ['C0001', CHOICES_KEY, 'cookieConsent', 'cookieUntilReplaced'],
    !!endpoints?.consent && ['C0001', `${RECEIPT_KEY}*`, 'cookieConsent', [30, 'day']],
    ['C0001', 'site-locale', 'cookieLanguage', [1, 'year']],
    ['C0001', 'currencyConfig', 'cookieCurrency', [1, 'year']],
    ['C0001', 'bh-shell:rates', 'cookieCurrency', [12, 'hour']],
    ['C0001', 'bh-shell:region', 'cookieCurrency', [1, 'hour']],
    ['C0001', 'newsletter-subscribed', 'cookieNewsletter', [364, 'day']],
    ['C0001', 'banner-dismissed', 'cookieNewsletter', [1, 'year']],
    !!contentUrl && ['C0001', `${CONTENT_KEY}*`, 'cookieContent', 'cookieUntilReplaced'],
    announces && ['C0001', 'announcement-dismissed', 'cookieContent', [1, 'year']],
    !!contentUrl && ['C0001', RESERVED_SPACES_KEY, 'cookieContent', 'cookieUntilReplaced'],
    ['C0002', 'flag_id', 'cookieFlags', [30, 'day']],
    !!flags?.clientId && ['C0002', 'ld:*:$diagnostics', 'cookieFlags', 'cookieUntilRefused'],
    ['C0003', 'xm_id', 'cookieExperiment', [30, 'day']],
    own && ['C0004', 'session_id', 'cookieSession', [1, 'year']],
  ];
  return rows.filter((row) => row !== false);
}

/** Each group with its services and its cookies, the shell's and the site's, in a site's language. */
export function describeGroups(config: Config, site: Site, t: TranslateScreen): DescribedGroup[] {
  const say = (text?: LocalText): string => localText(text ?? '', site);
  const period = ([count, unit]: [number, string]): string =>
    count.toLocaleString(site.tag, { style: 'unit', unit, unitDisplay: 'long' });

  const describeCookies = (listed: ListedCookie[] = [], owner = ''): DescribedCookie[] =>
    listed.map(({ name, provider, purpose, duration }) => ({
      name,
      provider: say(provider) || owner,
      purpose: say(purpose),
      duration: say(duration),
    }));
  function describeService(id: string): Described {
    const service = config.consent?.services?.[id];
    const label = say(service?.label) || id;
    return {
      id,
      label,
      description: say(service?.description),
      cookies: describeCookies(service?.cookies, label),
    };
  }

  return groupIdsOf(config.consent).map((id) => {
    const added = config.consent?.groups?.[id];
    const builtIn = isOneOf(CONSENT_GROUPS, id);
    const ours = storedByShell(config, site)
      .filter(([group]) => group === id)
      .map(([, name, purpose, lasts]) => ({
        name: isOneOf(COOKIE_NAMES, name) ? cookieName(config, name) : name,
        provider: site.brand.name,
        purpose: t(purpose),
        duration: typeof lasts === 'string' ? t(lasts) : period(lasts),
      }));
    return {
      id,
      label: say(added?.label) || (builtIn ? t(id) : id),
      description: say(added?.description) || (builtIn ? t(`${id}Text`) : ''),
      cookies: [...ours, ...describeCookies(config.consent?.cookies?.[id])],
      services: [...servicesOf(config.consent)].flatMap(([service, group]) =>
        group === id ? describeService(service) : [],
      ),
    };
  });
}
