import { resolveLocales } from '../../core/config/locales.js';
import { oneOfText } from '../../core/config/rules.js';
import { type Locale, type Locales, matchLocale } from '../../i18n/locales.js';
import { auctionRules, EXTERNAL_AT, readAuctions } from './auction-rules.js';
import { readObject, readTexts, refuse, refuseValue } from './checks.js';
import { type CheckedBrands, readHosts } from './hosts.js';
import { mainRules } from './main-rules.js';
import { tableKeys } from './paths.js';
import { type Place, placeOf, type Routing } from './places.js';
import { readSites } from './site-rules.js';
import { follow } from './steps.js';

const KEYS = ['legacyLocale', 'production', 'auctionIds', 'externalAuctions', 'sites', 'passThrough'];

/** Checks a config's `redirects`, and joins them with the rest of it, already checked, into each host's rules. */
export function readRouting(given: unknown, checked: CheckedBrands): Routing {
  const redirects = readObject(given, 'redirects', KEYS);
  const { production = false, legacyLocale = 'nl-be', passThrough = [] } = redirects;
  if (typeof production !== 'boolean') refuseValue('redirects.production', 'true or false', production);
  const locales = resolveLocales(checked.config);
  const locale = readLocale(legacyLocale, locales);
  const auctions = readAuctions(redirects);
  const rules = [...mainRules(locale), ...auctionRules(auctions, production)];
  const hosts = readHosts(checked, rules, readSites(redirects.sites, locale, locales));
  const routing = { ...hosts, locales, passThrough: readPrefixes(passThrough) };

  // Rules lead away from the main site's pages only to these, so any loop passes through one of them.
  for (const [id, url] of auctions.external)
    refuseLoop(placeOf(url, routing), routing, `${EXTERNAL_AT}.${id}`);
  const homes = ['/', ...[...locales.keys()].map((prefix) => `/${prefix}/`)];
  for (const [id, { host, root }] of hosts.bases) {
    for (const home of homes) refuseLoop({ host, path: root + home }, routing, `brands.${id}.baseUrl`);
  }
  return routing;
}

const readLocale = (value: unknown, locales: Locales): Locale =>
  matchLocale(typeof value === 'string' ? value : '', locales) ??
  refuseValue('redirects.legacyLocale', oneOfText(locales.keys()), value);

const readPrefixes = (value: unknown): string[][] =>
  readTexts(value, 'redirects.passThrough').map(({ text, at }) =>
    /^\/[^/?#*\\][^?#*\\]*$/.test(text.trim())
      ? tableKeys(text.trim())
      : refuseValue(at, 'the start of a path, without a wildcard or query, such as "/graphql"', text),
  );

function refuseLoop(start: Place, routing: Routing, at: string): void {
  const { steps, loops } = follow(start, routing);
  if (!loops) return;
  const addresses = new Set([start, ...steps].map(({ host, path }) => host.origin + path));
  refuse(at, `makes a loop through ${[...addresses].join(' → ')}`);
}
