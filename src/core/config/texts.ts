import { BUILT_IN_LOCALES, type Locale } from '../../i18n/locales.js';
import { isRecord } from '../lib/values.js';
import { record, type Rule } from './rules.js';
import { lowerCase, textRule } from './value-rules.js';

/** A text, or one for each locale. */
export type LocalText = string | Record<string, string>;

const textsByLocale = record(
  'a locale',
  (key) => lowerCase(key).replaceAll('_', '-'),
  () => textRule,
);

export const localTextRule: Rule = (value, path, warn) =>
  (isRecord(value) ? textsByLocale : textRule)(value, path, warn);

/** The text in a locale, else in the brand's default language, else the first. */
export function localText(text: LocalText, locale: Locale, defaultLocale: Locale): string {
  if (typeof text === 'string') return text;
  const keys = Object.keys(text);
  // `nl` and `fr-fr` name no locale, and stand for the one of their language.
  const isNear = (key: string, to: Locale): boolean =>
    !BUILT_IN_LOCALES.has(key) && key.split('-')[0] === to.split('-')[0];
  const textIn = (wanted: Locale): string | undefined =>
    text[wanted] ?? text[keys.find((key) => isNear(key, wanted)) ?? ''];
  return textIn(locale) ?? textIn(defaultLocale) ?? Object.values(text)[0] ?? '';
}
