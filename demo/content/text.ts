import { LOCALES, type Locale } from 'bh-shell/server';

export const LANGUAGE_TAGS: Record<Locale, string> = {
  en: 'en-GB',
  fr: 'fr-FR',
  'nl-be': 'nl-BE',
  'zh-cn': 'zh-CN',
  'zh-hk': 'zh-HK',
};

/** A text in the order of LOCALES. Only the home page shows the last three. Translations are model-written. */
export type Text = readonly [en: string, fr: string, nlBe?: string, zhCn?: string, zhHk?: string];

export const say = (text: Text, lang: Locale): string => text[LOCALES.indexOf(lang)] ?? text[0];
