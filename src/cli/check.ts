import { closest, distance } from 'fastest-levenshtein';
import { getDomain } from 'tldts';
import type { Config } from '../core/config/index.js';
import { expectedLocale, languageName, resolveLocales } from '../core/config/locales.js';
import type { Brands } from '../core/config/resolve-brands.js';
import { standsFor } from '../core/config/texts.js';
import { httpUrl } from '../core/lib/urls.js';
import { isRecord } from '../core/lib/values.js';
import { describeProblem, type Problem } from '../core/lib/warn.js';
import { fallbackLocale } from '../core/site/languages.js';
import { BUILT_IN_LOCALES, isSameLanguage, type Locales, tagOf } from '../i18n/locales.js';
import { pluralName } from '../i18n/plurals.lazy.js';
import { readRouting } from '../server/redirects/read-config.js';
import { checkWholeConfig } from '../server/settings.js';
import { checkMessageKeys } from '../core/config/message-keys.lazy.js';
import { type Checker, SILENT } from '../core/config/rules.js';
import { applyContent, checkContent, type Content } from '../core/config/content.js';
import { menusOf } from '../core/config/menus.js';
import { brandHints } from './brand-hints.js';

export interface Findings {
  /** The part of the config that a browser gets. */
  config?: Config;
  /** With any of these, nothing is built. */
  problems: string[];
  hints: string[];
}

/** The valid word that a wrong one is probably a slip for. */
function meantWord({ value, choices }: Problem): string | undefined {
  if (typeof value !== 'string' || !choices) return undefined;
  const word = value.trim().toLowerCase();
  // Any word of two letters is one step from many others.
  if (word.length < 3) return choices.find((choice) => choice.toLowerCase().endsWith(`-${word}`));
  const lowered = choices.map((choice) => choice.toLowerCase());
  const nearest = lowered.find((choice) => choice.endsWith(`-${word}`)) ?? closest(word, lowered);
  const isNear = nearest.endsWith(`-${word}`) || distance(word, nearest) <= Math.ceil(word.length / 3);
  return isNear ? choices[lowered.indexOf(nearest)] : undefined;
}

function explain(problem: Problem): string {
  const meant = meantWord(problem);
  return describeProblem(problem) + (meant ? `\n    Did you mean "${meant}"?` : '');
}

/** Hints at each key of a text that no visitor's locale would pick. */
function unusedTexts(texts: object, path: string, locales: Locales): Problem[] {
  const isUsed = (key: string): boolean =>
    [...locales].some(([id, { tag }]) => id === key || standsFor(key, id) || isSameLanguage(key, tag));
  return Object.keys(texts)
    .filter((key) => !isUsed(key))
    .map((key) => {
      const expectation = expectedLocale(key, locales);
      // The slip may be for a language that has yet to be added.
      if (languageName(key.slice(0, 2))) expectation.choices?.push(key.slice(0, 2));
      return { path: `${path} key`, value: key, ...expectation, severity: 'hint' };
    });
}

/** Hints where every page would show the built-in placeholder in place of the brands that the file describes. */
function unusedBrands({ brand, brands = {} }: Config, usable: Brands): Problem[] {
  const first = Object.keys(brands).find((id) => usable.has(id));
  const isChosen =
    brand || brands.main || Object.values(brands).some(({ baseUrl, hosts }) => baseUrl || hosts?.length);
  if (!first || isChosen) return [];
  const advice =
    `Pages show the placeholder brand unless their tags say brand="${first}". ` +
    `Add "brand": "${first}", or give the brand "hosts" or a "baseUrl".`;
  return [
    { path: `config.brands.${first}`, expected: 'something that selects it', advice, severity: 'hint' },
  ];
}

/** Hints where a brand's default language is not one that it offers, so that all its links get a prefix. */
function unofferedDefaults(
  { brand: chosen = 'main', brands: named = {} }: Config,
  brands: Brands,
): Problem[] {
  return [...new Set([chosen, ...Object.keys(named)])].flatMap((id): Problem[] => {
    const brand = brands.get(id);
    if (!brand || fallbackLocale(brand) === brand.defaultLocale) return [];
    const first = fallbackLocale(brand);
    const advice = `Visitors get ${first}, and its links start with /${first}/. Set it to "${first}" for links without a prefix.`;
    const path = `config.brands.${id}.defaultLocale`;
    return [{ path, value: brand.defaultLocale, expected: 'one of its languages', advice, severity: 'hint' }];
  });
}

/** Hints where customers would have to log in on each brand of one domain. */
function unsharedSignIn({ handlerUrl, auth, cookies }: Config, brands: Brands): Problem[] {
  if (handlerUrl || auth?.httpOnlyRefresh || cookies?.domain) return [];
  const sites = [...brands.values()].map(
    ({ baseUrl, hosts }) => httpUrl(baseUrl)?.hostname ?? hosts[0] ?? '',
  );
  const hosts = [...new Set(sites)];
  const domains = hosts.map((host) => getDomain(host, { allowPrivateDomains: true }));
  const shared = domains.find((domain, index) => domain && domains.indexOf(domain) !== index);
  if (!shared) return [];
  const advice =
    `Customers log in on each of ${hosts.filter((_, index) => domains[index] === shared).join(', ')} separately. ` +
    `For one login, set "handlerUrl" or "auth.httpOnlyRefresh", or "cookies.domain" if you trust every host under ${shared}.`;
  return [
    { path: 'config.brands', expected: 'something that shares their sign-in', advice, severity: 'hint' },
  ];
}

/** Hints at an added locale such as `cz`, whose id stands in for its tag and is no language's. */
function missingTags({ locales = {} }: Config): Problem[] {
  const advice = 'Plurals, prices and the direction go by it. Czech, for example, is "tag": "cs-CZ".';
  return Object.entries(locales)
    .filter(([id, { tag }]) => !tag && !Intl.PluralRules.supportedLocalesOf(id).length)
    .map(([id]) => ({ path: `config.locales.${id}`, expected: 'a "tag"', advice, severity: 'hint' }));
}

/** Hints at the plural forms that an added language's counts need, and its texts lack. */
function missingPluralForms({ messages = {} }: Config, locales: Locales, root: string): Problem[] {
  return Object.entries(messages).flatMap(([id, texts]) => {
    const rules = new Intl.PluralRules(tagOf(id, locales));
    // Forms for fractions or for millions count nothing that the shell shows.
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count + 1)));
    const names = BUILT_IN_LOCALES.has(id) ? [] : Object.keys(texts).flatMap((key) => pluralName(key) ?? []);
    return [...new Set(names)].flatMap((name): Problem[] => {
      const missing = [...needed].map((form) => `${name}_${form}`).filter((key) => !(key in texts));
      const standIn = `${name}_other` in texts ? `${name}_other` : 'English';
      const advice = `Add ${missing.join(', ')}. Until then, ${standIn} stands in.`;
      const path = `${root}.messages.${id}`;
      return missing.length
        ? [{ path, expected: 'every plural form of the language', advice, severity: 'hint' }]
        : [];
    });
  });
}

/** Hints at an announcement that will never show, as after a slip in the year. */
function endedAnnouncements(config: Config, root: string): Problem[] {
  const brands = Object.entries(config.brands ?? {}).map(
    ([id, brand]) => [`${root}.brands.${id}`, brand] as const,
  );
  return [[root, config] as const, ...brands].flatMap(([path, { announcement }]): Problem[] => {
    const value = announcement?.until;
    if (!value || Date.parse(value) > Date.now()) return [];
    const advice = 'The announcement has ended, and does not show.';
    return [
      { path: `${path}.announcement.until`, value, expected: 'a time to come', advice, severity: 'hint' },
    ];
  });
}

/** Hints where the config gives a brand its own menu or announcement, which the content's general one does not replace. */
function outrankedContent(content: Config, { brands = {} }: Config): Problem[] {
  return Object.entries(brands).flatMap(([id, brand]) =>
    Object.keys(menusOf(brand))
      .filter((key) => key in content && !(key in (content.brands?.[id] ?? {})))
      .map((key): Problem => {
        const advice = `The config gives ${id} its own, which stays. To change that one, set brands.${id}.${key}.`;
        return { path: `content.${key}`, expected: 'to reach every brand', advice, severity: 'hint' };
      }),
  );
}

/** Runs a check, which gives what it found usable, and adds the hints that hold for both kinds of file. */
function findingsOf(root: string, given: unknown, check: (checker: Checker) => Config): Findings {
  if (!isRecord(given)) return { problems: [`The ${root} must be a JSON object, in { }.`], hints: [] };
  const found: Problem[] = [];
  const localTexts = new Map<string, object>();
  const config = check({
    report: (problem) => void found.push(problem),
    onLocalText: (texts, path) => localTexts.set(path, texts),
  });
  const locales = resolveLocales(config);
  for (const [path, texts] of localTexts) found.push(...unusedTexts(texts, path, locales));
  found.push(...missingPluralForms(config, locales, root), ...endedAnnouncements(config, root));

  const lines = (areHints: boolean): string[] => [
    ...new Set(found.filter(({ severity }) => (severity === 'hint') === areHints).map(explain)),
  ];
  return { config: { ...config, $schema: undefined }, problems: lines(false), hints: lines(true) };
}

/** Finds all that a browser or the server would say about a config, and what neither could know. A content file may bring texts and menus that it lacks. */
export const checkConfigFile = (given: unknown, content: Content = {}): Findings =>
  findingsOf('config', given, (checker) => {
    const checked = checkWholeConfig(given as Config, checker);
    const { config, brands } = checked;
    readRouting((given as Config).redirects ?? undefined, checked, checker.report);
    [
      ...unusedBrands(config, brands),
      ...unofferedDefaults(config, brands),
      ...missingTags(config),
      ...unsharedSignIn(config, brands),
      ...brandHints(applyContent(config, content, SILENT)),
    ].forEach(checker.report);
    return config;
  });

/** The same for a content file, which may name the config's brands and locales. */
export const checkContentFile = (given: unknown, config: Config): Findings =>
  findingsOf('content', given, (checker) => {
    const content = checkContent(given, config, checker);
    checkMessageKeys(content, checker.report, 'content');
    outrankedContent(content, config).forEach(checker.report);
    return content;
  });
