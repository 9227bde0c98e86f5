import { type Locale, type Locales, splitLocale } from '../../i18n/locales.js';
import { readCode, readObject, readTable, readTexts, refuse, refuseValue } from './checks.js';
import { asPagePath, isPage, tableKeys, withoutIndexFile } from './paths.js';
import { type BrandTarget, MAIN, type RedirectRule } from './rule.js';
import { FORWARDING_SITES, OLD_SITES, type OldSite, type Section } from './site-tables.js';

export interface LegacySite {
  hosts: { text: string; at: string }[];
  rules: RedirectRule[];
  /** Takes every other page, except on a brand's host, which has pages of its own. */
  fallback?: RedirectRule;
}

/** The old and forwarding sites that `redirects.sites` names, with their rules in order. */
export function readSites(value: unknown, legacyLocale: Locale, locales: Locales): LegacySite[] {
  const sites = readObject(value, 'redirects.sites', Object.keys({ ...OLD_SITES, ...FORWARDING_SITES }));
  return Object.entries(sites)
    .filter(([, site]) => site !== undefined)
    .map(([id, site]) => {
      const at = `redirects.sites.${id}`;
      const old = OLD_SITES[id];
      const config = readObject(site, at, old ? ['hosts', 'paths', 'slugs'] : ['hosts']);
      const hosts = readTexts(config.hosts, `${at}.hosts`);
      return old
        ? { hosts, rules: sectionRules(id, old, config, legacyLocale, locales), fallback: homeRule(id, old) }
        : { hosts, rules: [forwardingRule(id)] };
    });
}

function forwardingRule(id: string): RedirectRule {
  const kept = new Set(FORWARDING_SITES[id]);
  return {
    name: `${id}: forward`,
    target: ({ path, asSent }) =>
      kept.has(tableKeys(path)[0] ?? '') ? undefined : { brands: MAIN, path: withoutIndexFile(asSent) },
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
  locales: Locales,
): RedirectRule[] {
  const at = `redirects.sites.${id}`;
  const names = Object.keys(sections);
  const paths = readObject(config.paths, `${at}.paths`, names);
  const slugs = readObject(
    config.slugs,
    `${at}.slugs`,
    names.filter((name) => sections[name]?.item),
  );
  const owners = new Map<string, { name: string; text: string; at: string }>();
  const rules: (RedirectRule & { depth: number })[] = [];

  for (const [name, section] of Object.entries(sections)) {
    const codes = readSlugs(slugs[name], `${at}.slugs.${name}`);
    const sources =
      paths[name] === undefined
        ? [{ text: section.from, at: `${at}.paths.${name} (by default)` }]
        : readTexts(paths[name], `${at}.paths.${name}`);
    for (const source of sources) {
      const prefix = readSectionPath(source.text, source.at, locales);
      const owner = owners.get(prefix.join('/'));
      // One section may list a page both with and without its ending.
      const isSpelling = owner?.name === name && keyOf(owner.text) !== keyOf(source.text);
      if (owner && !isSpelling) refuse(source.at, `is a duplicate of ${owner.at}: ${source.text}`);
      owners.set(prefix.join('/'), { name, ...source });
      rules.push({
        name: `old ${id}: ${name}`,
        depth: prefix.length,
        target: ({ path, asSent }) => {
          const keys = tableKeys(path);
          if (prefix.some((key, index) => key !== keys[index])) return undefined;
          const rest = keys.slice(prefix.length);
          const exact = tableKeys(asSent).slice(prefix.length).join('/');
          const code = codes.get(exact) ?? codes.get(rest.join('/')) ?? codes.get(rest[0] ?? '');
          return sectionTarget(section, code, !rest.length, locale);
        },
      });
    }
  }
  // One section may lie inside another.
  return rules.sort((a, b) => b.depth - a.depth);
}

const keyOf = (path: string): string => tableKeys(path).join('/');

/** A slug such as `jewelry.html` also stands for `jewelry`, unless that has an entry of its own. */
function readSlugs(value: unknown, at: string): Map<string, string> {
  const codes = readTable(value, at, readCode);
  for (const [slug, code] of [...codes].filter(([key]) => key.includes('.'))) {
    const bare = asPagePath(`/${slug}`).slice(1, -1);
    if (bare && !codes.has(bare)) codes.set(bare, code);
  }
  return codes;
}

function readSectionPath(path: string, at: string, locales: Locales): string[] {
  const keys = tableKeys(asPagePath(path));
  if (!/^\/[^?#\\]*$/.test(path) || !keys.length || !isPage(path) || splitLocale(path, locales).locale) {
    refuseValue(at, 'a page\'s path without a locale prefix or query, such as "/departments"', path);
  }
  return keys;
}

function sectionTarget(
  section: Section,
  code: string | undefined,
  isIndex: boolean,
  locale: Locale,
): BrandTarget {
  const { index, item, country, brands = MAIN } = section;
  if (country) return { brands, path: index, locale, query: `countries=${country}` };
  if (!item || (isIndex && code === undefined)) return { brands, path: index };
  return code === undefined ? { brands, path: index, guess: true } : { brands, path: `${item}${code}/` };
}
