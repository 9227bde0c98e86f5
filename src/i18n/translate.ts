import { texts as en } from './en/painted.js';
import { texts as fr } from './fr/painted.js';
import { builtInLocale, type BuiltInLocale, type Locale } from './locales.js';
import { texts as nlBe } from './nl-be/painted.js';
import { canReplace, fill } from './placeholders.js';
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

/** The translator of painted views. */
export function createTranslator(locale: Locale, replacements?: Record<string, string>): Translate {
  return (key, values) => {
    const [original, replacement] = [PAINTED_TEXTS[builtInLocale(locale)][key], replacements?.[key]];
    const text =
      replacement !== undefined && canReplace(original ?? replacement, replacement) ? replacement : original;
    return fill(text, key, values);
  };
}
