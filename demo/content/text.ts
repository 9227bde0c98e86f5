/** The shell's five locales, and German, which the demo adds by config. */
export const LANGUAGES = ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_TAGS: Record<Language, string> = {
  en: 'en-GB',
  fr: 'fr-FR',
  'nl-be': 'nl-BE',
  'zh-cn': 'zh-CN',
  'zh-hk': 'zh-HK',
  de: 'de-DE',
};

/** A text in the order of LANGUAGES. Untranslated pages need only the first two. Translations are model-written. */
export type Text = readonly [
  en: string,
  fr: string,
  nlBe?: string,
  zhCn?: string,
  zhHk?: string,
  de?: string,
];

export const say = (text: Text, lang: Language): string => text[LANGUAGES.indexOf(lang)] ?? text[0];

/** A name, which is the same in every language. */
export const named = (name: string): Text => [name, name];

export const languageNamed = (id: string | undefined): Language | undefined =>
  LANGUAGES.find((lang) => lang === id);

/** A text as the shell's config takes it. */
export const byLocale = (text: Text): Record<string, string> =>
  Object.fromEntries(LANGUAGES.map((lang) => [lang, say(text, lang)]));

/** Every text of a table, in one language. */
export const sayAll = <Key extends string>(texts: Record<Key, Text>, lang: Language): Record<Key, string> =>
  Object.fromEntries(Object.entries<Text>(texts).map(([key, text]) => [key, say(text, lang)])) as Record<
    Key,
    string
  >;
