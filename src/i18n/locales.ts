export const LOCALES = ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk'] as const;
export type BuiltInLocale = (typeof LOCALES)[number];
/** A locale's id, which is also its URL prefix: a built-in one, or one that the config adds. */
export type Locale = BuiltInLocale | (string & {});

export type Direction = 'ltr' | 'rtl';

export interface LocaleDetails {
  /** The language tag, for `lang`, `hreflang` and prices: `de-DE`. */
  tag: string;
  /** The language in its own words, as the language menu lists it. */
  name: string;
  /** Which way it is written. Default: the way of the tag's script. */
  dir?: Direction;
}

/** The locales of one config, by id. */
export type Locales = ReadonlyMap<Locale, LocaleDetails>;

export const BUILT_IN_LOCALES: Locales = new Map([
  ['en', { tag: 'en', name: 'English' }],
  ['fr', { tag: 'fr-FR', name: 'Français' }],
  ['nl-be', { tag: 'nl-BE', name: 'Nederlands' }],
  ['zh-cn', { tag: 'zh-CN', name: '简体中文' }],
  ['zh-hk', { tag: 'zh-HK', name: '繁體中文' }],
]);

export const tagOf = (locale: Locale, locales: Locales): string => locales.get(locale)?.tag ?? locale;

/** The locale whose catalogue serves this one. */
export const builtInLocale = (locale: Locale): BuiltInLocale => LOCALES.find((id) => id === locale) ?? 'en';

const subtagsOf = (tag: string | null | undefined): string[] =>
  (tag ?? '').trim().toLowerCase().split(/[-_]/);

/** Readers of one Chinese script do not take the other. */
const writtenLanguageOf = (subtags: string[]): string =>
  subtags[0] === 'zh' && !subtags.includes('hans') && subtags.some((each) => /^(hant|tw|hk|mo)$/.test(each))
    ? 'zh-hant'
    : (subtags[0] ?? '');

export const isSameLanguage = (tag: string, other: string): boolean =>
  writtenLanguageOf(subtagsOf(tag)) === writtenLanguageOf(subtagsOf(other));

/** The locale whose tag is nearest to a language tag, in any letter case and with either separator. */
export function matchTag(tag: string | null | undefined, locales: Locales): Locale | undefined {
  const wanted = subtagsOf(tag).join('-');
  const ids = [...locales.keys()];
  return (
    ids.find((id) => tagOf(id, locales).toLowerCase() === wanted) ??
    ids.find((id) => isSameLanguage(tagOf(id, locales), wanted))
  );
}

/** The same for what a site says, which may be a locale's id too. A visitor's languages never are. */
export function matchLocale(name: string | null | undefined, locales: Locales): Locale | undefined {
  if (!name) return undefined;
  const id = subtagsOf(name).join('-');
  return locales.has(id) ? id : matchTag(name, locales);
}

/** Gives the offered locale that suits a visitor's language tags best. */
export type MatchLanguages = (tags: readonly string[], offered: Locales) => Locale | undefined;

/** The tags of an Accept-Language header, most wanted first, without the refused ones. */
export function acceptedLanguages(header: string | null): string[] {
  return (header ?? '')
    .split(',')
    .map((range) => {
      const weight = /;\s*q\s*=([^;]*)/i.exec(range)?.[1];
      return { tag: range.replace(/;.*/s, '').trim(), weight: weight === undefined ? 1 : Number(weight) };
    })
    .filter(({ tag, weight }) => tag && weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** Splits `/fr/stories/` into its locale prefix, if it has one, and the page's own path. */
export function splitLocale(path: string, locales: Locales): { locale: Locale | undefined; path: string } {
  const segment = /^\/([^/?#]*)/.exec(path)?.[1]?.toLowerCase() ?? '';
  const locale = locales.has(segment) ? segment : undefined;
  return { locale, path: locale ? path.slice(locale.length + 1).replace(/^\/?/, '/') : path };
}
