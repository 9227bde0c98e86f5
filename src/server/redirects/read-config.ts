import type { Brand } from '../../core/config/resolve-brands.js';
import type { Checker } from '../../core/config/rules.js';
import { fallbackLocale, offeredLocales } from '../../core/site/languages.js';
import type { Locale, Locales } from '../../i18n/locales.js';
import { type CheckedRedirects, redirectsRule } from './config-rules.js';
import { type CheckedConfig, type Hosts, readHosts } from './hosts.js';
import { auctionRules, mainRules } from './main-rules.js';
import { ownRule, type OwnRules } from './own-rules.js';
import { follow, MAX_STEPS, type Place, placeOf, type Routing, tidy } from './places.js';
import { readSites } from './site-rules.js';
import { OLD_SITES } from './site-tables.js';

/** The brand that the config names, if that has a site of its own, else the main one. */
function siteBrandId({ config: { brand, brands }, brands: known }: CheckedConfig): string {
  const { baseUrl, hosts } = (brand && known.has(brand) && brands?.[brand]) || {};
  return brand && (baseUrl || hosts?.length) ? brand : 'main';
}

/** A permanent redirect must not lead to a language that the main site lacks. */
function defaultLegacyLocale(checked: CheckedConfig): Locale | undefined {
  const { config, brands, locales } = checked;
  const brand = ((siteBrandId(checked) === 'main' && brands.get(config.brand ?? '')) ||
    brands.get('main')) as Brand;
  if (offeredLocales({ brand, locales }).includes('nl-be')) return 'nl-be';
  return fallbackLocale(brand) === brand.defaultLocale ? undefined : fallbackLocale(brand);
}

function placeOwnRules(
  own: OwnRules | undefined,
  brand: string,
  { bases, unknown }: Hosts,
  locales: Locales,
): Routing['ownRulesOn'] {
  if (!own) return () => undefined;
  const homes = [...bases].map(([id, { host, root }]) => ({ id, home: host.origin + root }));
  homes.sort((a, b) => b.home.length - a.home.length);
  function brandAt(url: string): [string, string] | undefined {
    const found = homes.find(({ home }) => url.startsWith(`${home}/`));
    return found && [found.id, url.slice(found.home.length)];
  }
  const base = bases.get(brand);
  const onSite = { root: base?.root ?? '', rules: [ownRule(own, { brand, locales, brandAt })] };
  const onUnknown = { root: unknown.root, rules: [ownRule(own, { brand: 'main', locales, brandAt })] };
  return (host) => {
    if (host === unknown) return onUnknown;
    return host.brand === brand || host === base?.host ? onSite : undefined;
  };
}

/** Places of which any loop passes through one, each with its path in the config. */
function* loopStarts(
  redirects: CheckedRedirects,
  brand: string,
  routing: Routing,
): Generator<[Place, string]> {
  const { bases, unknown, locales } = routing;
  const site = bases.get(brand) ?? { host: unknown, root: unknown.root };
  const { exact = [], sections = [] } = redirects.rules ?? {};
  for (const [, { from }] of [...exact, ...sections]) {
    const sources = new Set(['', 'page/'].map((rest) => from.trim().replace('*', rest)));
    for (const source of sources) {
      const { pathname } = new URL(`http://page${site.root}${source}`);
      yield [tidy(site.host, pathname, routing), `config.redirects.rules.${from}`];
    }
  }
  for (const [id, url] of redirects.externalAuctions ?? [])
    yield [placeOf(url, routing), `config.redirects.externalAuctions.${id}`];
  for (const [id, { host, root }] of bases) {
    for (const home of ['/', ...[...locales.keys()].map((prefix) => `/${prefix}/`)])
      yield [{ host, path: root + home }, `config.brands.${id}.baseUrl`];
  }
}

const SHOWN_STEPS = 6;

function describeLoop(places: Place[]): string {
  const addresses = [...new Set(places.map(({ host, path }) => host.origin + path))];
  if (addresses.length === 1) return `${addresses[0]} leads to itself.`;
  if (addresses.length <= MAX_STEPS) return `It leads through ${addresses.join(' → ')}.`;
  return `It has no end within ${MAX_STEPS} steps: ${addresses.slice(0, SHOWN_STEPS).join(' → ')} → …`;
}

/** Checks a config's `redirects`, and joins them with the rest of it, already checked, into each host's rules. */
export function readRouting(given: unknown, checked: CheckedConfig, report: Checker['report']): Routing {
  const { locales } = checked;
  const redirects = (redirectsRule(given === undefined ? {} : given, 'config.redirects', {
    report,
    locales,
  }) ?? {}) as CheckedRedirects;
  const locale = redirects.legacyLocale ?? defaultLegacyLocale(checked);
  // Only the house that had the old sites had the main site's former paths.
  const { legacy = Object.keys(OLD_SITES).some((id) => redirects.sites?.[id]) } = redirects;
  const rules = [...(legacy ? mainRules(locale) : []), ...auctionRules(redirects, report)];
  const hosts = readHosts(checked, rules, readSites(redirects, locale, report), report);
  const brand = siteBrandId(checked);
  const routing = {
    ...hosts,
    locales,
    passThrough: redirects.passThrough ?? [],
    ownRulesOn: placeOwnRules(redirects.rules, brand, hosts, locales),
  };

  for (const [start, path] of loopStarts(redirects, brand, routing)) {
    const { steps, loops } = follow(start, routing);
    if (!loops) continue;
    report({ path, expected: 'no loop', advice: describeLoop([start, ...steps]) });
    // Every rule on the loop, and every one that leads into it, would report it again.
    break;
  }
  return routing;
}
