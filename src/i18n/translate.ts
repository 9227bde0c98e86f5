import { texts as en } from './en/painted.js';
import { texts as fr } from './fr/painted.js';
import { builtInLocale, type BuiltInLocale, type Locale } from './locales.js';
import { texts as nlBe } from './nl-be/painted.js';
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

const PLACEHOLDER = /\{([^{}]*)\}/g;

export const placeholdersOf = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

export const canReplace = (original: string, replacement: string): boolean =>
  placeholdersOf(replacement).every((used) => original.includes(used));

export function missingPlaceholder(placeholder: string, text: string): never {
  throw new Error(`No value for ${placeholder} in "${text}"`);
}

/** The translator of painted views. A missing key gives the key; a placeholder left over throws. */
export function createTranslator(locale: Locale, replacements?: Record<string, string>): Translate {
  return (key, values) => {
    const [original, replacement] = [PAINTED_TEXTS[builtInLocale(locale)][key], replacements?.[key]];
    const text =
      replacement !== undefined && canReplace(original ?? replacement, replacement) ? replacement : original;
    if (typeof text !== 'string') return key;
    return text.replace(PLACEHOLDER, (placeholder, name: string) =>
      String(values?.[name] ?? missingPlaceholder(placeholder, text)),
    );
  };
}
