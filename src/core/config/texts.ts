import type { texts as screenTexts } from '../../i18n/en/screens.lazy.js';
import { BUILT_IN_LOCALES, isSameLanguage, type Locale, type Locales, tagOf } from '../../i18n/locales.js';
import type { PaintedKey } from '../../i18n/translate.js';
import { isRecord } from '../lib/values.js';
import { localeRule } from './locales.js';
import { anyTextRule, lowerCase, matching, record, type Rule, textRule } from './rules.js';

export type MessageKey = PaintedKey | keyof typeof screenTexts;

const messagesByKey = record(textRule, () => anyTextRule);

/** Keys and placeholders are for `checkMessageKeys`, which has the originals. A translator passes over a bad text. */
export const messagesRule = record(localeRule, () => messagesByKey);

/** A text, or one for each locale. */
export type LocalText = string | Record<string, string>;

export const hasText = (text: LocalText | null | undefined): boolean =>
  Object.values(text ?? '').some(Boolean);

const textsByLocale = record(
  matching('a locale', /./, (key) => lowerCase(key).replaceAll('_', '-')),
  () => textRule,
);

export const localTextRule: Rule = (value, path, checker) => {
  if (!isRecord(value)) return textRule(value, path, checker);
  const texts = textsByLocale(value, path, checker);
  checker.onLocalText?.(texts ?? {}, path);
  return texts;
};

/** `nl` and `fr-fr` name no locale, and stand for the one of their language. */
export const standsFor = (key: string, locale: Locale): boolean =>
  !BUILT_IN_LOCALES.has(key) && key.split('-')[0] === locale.split('-')[0];

/** The text in a locale, else in its language, else in the brand's default language, else the first. */
export function localText(
  text: LocalText,
  { locale, locales, brand }: { locale: Locale; locales: Locales; brand: { defaultLocale: Locale } },
): string {
  if (typeof text === 'string') return text;
  const keys = Object.keys(text);
  const textIn = (id: Locale): string | undefined => {
    const tag = tagOf(id, locales).toLowerCase();
    const near = keys.find((key) => standsFor(key, id)) ?? keys.find((key) => isSameLanguage(key, tag));
    return text[id] ?? text[tag] ?? text[near ?? ''];
  };
  return textIn(locale) ?? textIn(brand.defaultLocale) ?? Object.values(text)[0] ?? '';
}
