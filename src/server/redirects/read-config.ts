import type { Config } from '../../core/config/types.js';
import { type Locale, LOCALES } from '../../i18n/locales.js';
import { auctionRules, EXTERNAL_AT, readAuctions } from './auction-rules.js';
import { readObject, refuse, refuseValue } from './checks.js';
import { type Hosts, readHosts } from './hosts.js';
import { mainRules } from './main-rules.js';
import { readSites } from './site-rules.js';
import { follow, type Place, placeOf } from './steps.js';

const KEYS = ['legacyLocale', 'production', 'auctionIds', 'externalAuctions', 'sites'];

/** Checks the config, and turns it into each host's rules. */
export function readConfig(config: Config): Hosts {
  const redirects = readObject(config.redirects, 'redirects', KEYS);
  const { production = false, legacyLocale = 'nl-be' } = redirects;
  if (typeof production !== 'boolean') refuseValue('redirects.production', 'true or false', production);
  const locale = readLocale(legacyLocale);
  const auctions = readAuctions(redirects);
  const rules = [...mainRules(locale), ...auctionRules(auctions, production)];
  const hosts = readHosts(config.brands, rules, readSites(redirects.sites, locale));

  // Rules lead away from the main site's pages only to these, so any loop passes through one of them.
  for (const [id, url] of auctions.external) refuseLoop(placeOf(url, hosts), hosts, `${EXTERNAL_AT}.${id}`);
  for (const [id, { host, root }] of hosts.bases) {
    for (const home of ['/', ...LOCALES.map((prefix) => `/${prefix}/`)]) {
      refuseLoop({ host, path: root + home }, hosts, `brands.${id}.baseUrl`);
    }
  }
  return hosts;
}

function readLocale(value: unknown): Locale {
  const id = typeof value === 'string' && value.toLowerCase().replace('_', '-');
  return (
    LOCALES.find((locale) => locale === id) ??
    refuseValue('redirects.legacyLocale', `one of ${LOCALES.join(', ')}`, value)
  );
}

function refuseLoop(start: Place, hosts: Hosts, at: string): void {
  const { steps, loops } = follow(start, hosts);
  if (!loops) return;
  const addresses = new Set([start, ...steps].map(({ host, path }) => host.origin + path));
  refuse(at, `makes a loop through ${[...addresses].join(' → ')}`);
}
