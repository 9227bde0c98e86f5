import type { Locale } from '../../i18n/locales.js';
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
  return text[locale] ?? text[defaultLocale] ?? Object.values(text)[0] ?? '';
}
