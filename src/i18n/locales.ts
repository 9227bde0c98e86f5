export const LOCALES = ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk'] as const;
export type BuiltInLocale = (typeof LOCALES)[number];
/** A locale's id, which is also its URL prefix: a built-in one, or one that the config adds. */
export type Locale = BuiltInLocale | (string & {});

export interface LocaleDetails {
  /** The language tag, for `lang`, `hreflang` and prices: `de-DE`. */
  tag: string;
  /** The language in its own words, as the language menu lists it. */
  name: string;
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

/** The locale nearest to a language tag, in any letter case and with either separator. */
export function matchLocale(tag: string | null | undefined, locales: Locales): Locale | undefined {
  const subtags = (tag ?? '').trim().toLowerCase().split(/[-_]/);
  const ids = [...locales.keys()];
  const tags = ids.map((id) => tagOf(id, locales).toLowerCase());
  const [language, whole] = [subtags[0], subtags.join('-')];
  const exact = locales.has(whole) ? whole : ids[tags.indexOf(whole)];
  if (exact) return exact;
  if (language === 'zh') {
    const traditional =
      !subtags.includes('hans') && subtags.some((subtag) => /^(hant|tw|hk|mo)$/.test(subtag));
    return traditional ? 'zh-hk' : 'zh-cn';
  }
  return ids[tags.findIndex((each) => each.split('-')[0] === language)];
}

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
