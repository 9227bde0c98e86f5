export const LOCALES = ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk'] as const;
export type Locale = (typeof LOCALES)[number];

export const LANGUAGE_TAGS: Record<Locale, string> = {
  en: 'en',
  fr: 'fr-FR',
  'nl-be': 'nl-BE',
  'zh-cn': 'zh-CN',
  'zh-hk': 'zh-HK',
};

/** Each language in its own words, as the language menu lists it. */
export const LANGUAGE_NAMES: Record<Locale, string> = {
  en: 'English',
  fr: 'Français',
  'nl-be': 'Nederlands',
  'zh-cn': '简体中文',
  'zh-hk': '繁體中文',
};

/** The locale nearest to a language tag, in any letter case and with either separator. */
export function matchLocale(tag: string | null | undefined): Locale | undefined {
  const [language, ...subtags] = (tag ?? '').trim().toLowerCase().split(/[-_]/);
  if (language === 'zh') {
    const traditional =
      !subtags.includes('hans') && subtags.some((subtag) => /^(hant|tw|hk|mo)$/.test(subtag));
    return traditional ? 'zh-hk' : 'zh-cn';
  }
  return LOCALES.find((locale) => locale.slice(0, 2) === language);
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
export function splitLocale(path: string): { locale: Locale | undefined; path: string } {
  const segment = /^\/([^/?#]*)/.exec(path)?.[1]?.toLowerCase();
  const locale = LOCALES.find((candidate) => candidate === segment);
  return { locale, path: locale ? path.slice(locale.length + 1).replace(/^\/?/, '/') : path };
}
