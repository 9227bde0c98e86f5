import { BUILT_IN_LOCALES, type BuiltInLocale, LOCALES, matchLocale } from '../../i18n/locales.js';
import { oneOfText, rule } from './rules.js';
import type { Suggested } from './value-rules.js';

export type LocaleTag = Suggested<BuiltInLocale>;

export const localeRule = rule(oneOfText(LOCALES), (value) =>
  typeof value === 'string' ? matchLocale(value, BUILT_IN_LOCALES) : undefined,
);
