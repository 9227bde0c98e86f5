// The house's own redirects, from `redirects.rules`.
import { objectRule, type Rule } from '../../core/config/rules.js';
import { httpUrl } from '../../core/lib/urls.js';
import { type Locale, type Locales, splitLocale } from '../../i18n/locales.js';
import { decode, isPage, isReserved, tableKey, tableKeys } from './paths.js';
import type { RedirectRule, Target } from './rule.js';

export interface OwnRule {
  /** Its key in the config. */
  from: string;
  /** Without the `*`. A path has a made-up origin. */
  to: URL;
  isPath: boolean;
  /** The target ends in `*`, and gets what the source's `*` matched. */
  takesRest: boolean;
}

/** By the source's `tableKey`, so that a lookup costs the same however many there are. */
export interface OwnRules {
  exact: Map<string, OwnRule>;
  /** Those that end in `*`. */
  sections: Map<string, OwnRule>;
  /** The most segments that a section has. */
  depth: number;
}

const SOURCE = /^\/(?!\/)([^?#*\\]*|([^?#*\\]*\/)?\*)$/;
const TARGET = /^(https?:\/\/[^/?#*@\\\s]+(?=[/?#]|$)|(?=\/(?![/\\\s])))([^?#*]*)((?<=\/)\*)?([?#][^*]*)?$/i;

function readTarget(value: unknown): Omit<OwnRule, 'from'> | undefined {
  const [matched, origin, path, star, ending = ''] =
    (typeof value === 'string' && TARGET.exec(value.trim())) || [];
  const to = matched && httpUrl(`${origin || 'http://page'}${path}${ending}`);
  return to ? { to, isPath: !origin, takesRest: !!star } : undefined;
}

/** Such a rule would never fire. One that drops the final slash cannot, since every page gets it back. */
function changesNothing(source: string, { to, isPath, takesRest }: Omit<OwnRule, 'from'>): boolean {
  const path = decode(to.pathname);
  return isPath && [takesRest ? `${path}*` : path, `${path}/`].includes(decode(source));
}

export const ownRulesRule: Rule = (given, path, checker): OwnRules => {
  const rules: OwnRules = { exact: new Map(), sections: new Map(), depth: 0 };
  const entries = (objectRule(given, path, checker) ?? {}) as Record<string, unknown>;
  for (const [from, value] of Object.entries(entries)) {
    const refuseKey = (expected: string, advice?: string): void =>
      checker.report({ path: `${path} key`, value: from, expected, advice });
    const refuseTarget = (expected: string, advice?: string): void =>
      checker.report({ path: `${path}.${from}`, value, expected, advice });
    const source = from.trim().replace(/\*$/, '');
    const isSection = source !== from.trim();
    const [table, key] = [isSection ? rules.sections : rules.exact, tableKey(source)];
    const [target, earlier] = [readTarget(value), table.get(key)];

    if (!SOURCE.test(from.trim())) refuseKey('a path without a query, such as "/old/" or "/blog/*"');
    else if (isReserved(source)) refuseKey('a page or a file', 'This path is never redirected.');
    else if (!target) refuseTarget('a path or an http(s) URL, which may end in "/*"');
    else if (target.takesRest && !isSection) refuseTarget('no "*"', 'Its key has no "*" to take it from.');
    else if (changesNothing(from.trim(), target))
      refuseTarget('no loop', 'It leads to itself, since a page always gets a final slash.');
    else if (earlier && entries[earlier.from] !== value)
      refuseKey('no duplicate', `"${earlier.from}" is the same path.`);
    else table.set(key, { from, ...target });
    if (isSection) rules.depth = Math.max(rules.depth, tableKeys(source).length);
  }
  return rules;
};

interface Match {
  rule: OwnRule;
  /** How many of the page's segments its source names. */
  length: number;
  /** Its source names the page's locale prefix too. */
  namesPrefix: boolean;
}

/** The longest source wins, and of two as long, the one for this language alone. */
function findRule({ exact, sections, depth }: OwnRules, keys: string[], locale?: Locale): Match | undefined {
  function lookUp(table: Map<string, OwnRule>, length: number): Match | undefined {
    const page = keys.slice(0, length);
    const prefixed = locale && table.get([locale, ...page].join('/'));
    const rule = prefixed || table.get(page.join('/'));
    return rule && { rule, length, namesPrefix: !!prefixed };
  }
  let match = lookUp(exact, keys.length);
  for (let length = Math.min(depth, keys.length); length >= 0 && !match; length -= 1)
    match = lookUp(sections, length);
  return match;
}

/** `rest` has no empty segment, so nothing that `*` matched can turn the path into another host's address. */
function targetOf(
  { from, to, isPath, takesRest }: OwnRule,
  rest: string,
  site: RuleSite,
  kept?: Locale,
): Target {
  const path = to.pathname + (takesRest ? rest : '');
  const [brand, inSite] = isPath ? [site.brand, path] : (site.brandAt(to.origin + path) ?? []);
  if (!brand || !inSite) {
    // A whole site that moves takes its languages along.
    const movesWhole =
      kept && takesRest && from.trim() === '/*' && !splitLocale(to.pathname, site.locales).locale;
    return new URL(to.origin + (movesWhole ? `${to.pathname}${kept}/${rest}` : path) + to.search + to.hash);
  }
  const keeps = isPage(inSite) && !splitLocale(inSite, site.locales).locale;
  return {
    brands: [brand],
    path: inSite,
    locale: keeps ? kept : undefined,
    isLocaleFinal: true,
    query: to.search.slice(1),
    hash: to.hash,
  };
}

interface RuleSite {
  brand: string;
  locales: Locales;
  /** The brand on whose site a URL lies, and the path in that site. */
  brandAt(url: string): [string, string] | undefined;
}

/** The rules as they apply on one brand's site. */
export function ownRule(rules: OwnRules, site: RuleSite): RedirectRule {
  return {
    name: 'own rule',
    isOwn: true,
    target({ locale, asSent, wasBare }) {
      const match = findRule(rules, tableKeys(asSent), locale);
      if (!match) return undefined;
      const { rule, length, namesPrefix } = match;
      const rest = (wasBare ? asSent.replace(/\/$/, '') : asSent).split('/').slice(1 + length);
      return targetOf(rule, rest.join('/'), site, namesPrefix ? undefined : locale);
    },
  };
}
