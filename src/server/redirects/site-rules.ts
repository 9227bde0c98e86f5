import { BUILT_IN_LOCALES, type Locale, splitLocale } from '../../i18n/locales.js';
import { readCode, readObject, readTable, readTexts, refuse, refuseValue } from './checks.js';
import { isPage, tableKeys } from './paths.js';
import { type BrandTarget, MAIN, type RedirectRule } from './rule.js';
import { FORWARDING_SITES, OLD_SITES, type OldSite, type Section } from './site-tables.js';

export interface LegacySite {
  hosts: { text: string; at: string }[];
  rules: RedirectRule[];
  /** Takes every other page, except on a brand's host, which has pages of its own. */
  fallback?: RedirectRule;
}

/** The old and forwarding sites that `redirects.sites` names, with their rules in order. */
export function readSites(value: unknown, legacyLocale: Locale): LegacySite[] {
  const sites = readObject(value, 'redirects.sites', Object.keys({ ...OLD_SITES, ...FORWARDING_SITES }));
  return Object.entries(sites)
    .filter(([, site]) => site !== undefined)
    .map(([id, site]) => {
      const at = `redirects.sites.${id}`;
      const old = OLD_SITES[id];
      const config = readObject(site, at, old ? ['hosts', 'paths', 'slugs'] : ['hosts']);
      const hosts = readTexts(config.hosts, `${at}.hosts`);
      return old
        ? { hosts, rules: sectionRules(id, old, config, legacyLocale), fallback: homeRule(id, old) }
        : { hosts, rules: [forwardingRule(id)] };
    });
}

function forwardingRule(id: string): RedirectRule {
  const kept = new Set(FORWARDING_SITES[id]);
  return {
    name: `${id}: forward`,
    target: ({ path }) => (kept.has(tableKeys(path)[0] ?? '') ? undefined : { brands: MAIN, path }),
  };
}

function homeRule(id: string, { home }: OldSite): RedirectRule {
  return {
    name: `old ${id}: home`,
    target: ({ path }) => ({ brands: home, path: '/', guess: path !== '/' }),
  };
}

function sectionRules(
  id: string,
  { sections }: OldSite,
  config: Record<string, unknown>,
  locale: Locale,
): RedirectRule[] {
  const at = `redirects.sites.${id}`;
  const names = Object.keys(sections);
  const paths = readObject(config.paths, `${at}.paths`, names);
  const slugs = readObject(
    config.slugs,
    `${at}.slugs`,
    names.filter((name) => sections[name]?.item),
  );
  const owners = new Map<string, string>();
  const rules: (RedirectRule & { depth: number })[] = [];

  for (const [name, section] of Object.entries(sections)) {
    const codes = readTable(slugs[name], `${at}.slugs.${name}`, readCode);
    const sources =
      paths[name] === undefined
        ? [{ text: section.from, at: `${at}.paths.${name} (by default)` }]
        : readTexts(paths[name], `${at}.paths.${name}`);
    for (const source of sources) {
      const prefix = readSectionPath(source.text, source.at);
      const owner = owners.get(prefix.join('/'));
      if (owner) refuse(source.at, `is a duplicate of ${owner}: ${source.text}`);
      owners.set(prefix.join('/'), source.at);
      rules.push({
        name: `old ${id}: ${name}`,
        depth: prefix.length,
        target: ({ path }) => {
          const keys = tableKeys(path);
          if (prefix.some((key, index) => key !== keys[index])) return undefined;
          return sectionTarget(section, codes, keys.slice(prefix.length), locale);
        },
      });
    }
  }
  // One section may lie inside another.
  return rules.sort((a, b) => b.depth - a.depth);
}

function readSectionPath(path: string, at: string): string[] {
  const keys = tableKeys(path);
  if (
    !/^\/[^?#\\]*$/.test(path) ||
    !keys.length ||
    !isPage(path) ||
    splitLocale(path, BUILT_IN_LOCALES).locale
  ) {
    refuseValue(at, 'a page\'s path without a locale prefix or query, such as "/departments"', path);
  }
  return keys;
}

function sectionTarget(
  section: Section,
  codes: Map<string, string>,
  rest: string[],
  locale: Locale,
): BrandTarget {
  const { index, item, country, brands = MAIN } = section;
  if (country) return { brands, path: index, locale, query: `countries=${country}` };
  if (!item || rest[0] === undefined) return { brands, path: index };
  const code = codes.get(rest.join('/')) ?? codes.get(rest[0]);
  return code === undefined ? { brands, path: index, guess: true } : { brands, path: `${item}${code}/` };
}
