import { texts as en } from './en/painted.js';
import { texts as fr } from './fr/painted.js';
import { keepNumbers } from './direction.js';
import { builtInLocale, type BuiltInLocale, type Locale } from './locales.js';
import { texts as nlBe } from './nl-be/painted.js';
import { canReplace, missingPlaceholder, PLACEHOLDER } from './placeholders.js';
import { texts as zhCn } from './zh-cn/painted.js';
import { texts as zhHk } from './zh-hk/painted.js';

export type PaintedKey = keyof typeof en;
export type Translate<Key extends string = PaintedKey> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

export const PAINTED_TEXTS: Record<BuiltInLocale, Record<string, string>> = {
  en,
  fr,
  'nl-be': nlBe,
  'zh-cn': zhCn,
  'zh-hk': zhHk,
};

/** A link inside a sentence has a text of its own, for its grammar. Messages that lack it give it the page's name. */
export const PAGE_OF_LINK: Partial<Record<PaintedKey, PaintedKey>> = {
  formPrivacyLink: 'privacy',
  registerPrivacyLink: 'privacy',
  registerTermsLink: 'terms',
};

/** The loader's translator, since i18next would add half to its size. A missing key gives the key; a placeholder left over throws. */
export function createTranslator(locale: Locale, replacements?: Record<string, string>): Translate {
  return (key, values) => {
    const original = PAINTED_TEXTS[builtInLocale(locale)][key];
    const replacement = replacements?.[key] ?? replacements?.[PAGE_OF_LINK[key] ?? key];
    const text =
      replacement !== undefined && canReplace(original ?? replacement, replacement)
        ? keepNumbers(replacement)
        : original;
    return (
      text?.replace(PLACEHOLDER, (placeholder, name: string) =>
        String(values?.[name] ?? missingPlaceholder(placeholder, text)),
      ) ?? key
    );
  };
}
