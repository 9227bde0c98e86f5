import * as en from './catalogues/en.js';
import * as fr from './catalogues/fr.js';
import * as nlBe from './catalogues/nl-be.js';
import * as zhCn from './catalogues/zh-cn.js';
import * as zhHk from './catalogues/zh-hk.js';
import type { Locale } from './locales.js';

export type PaintedKey = keyof typeof en.painted;
export type Translate<Key extends string = PaintedKey> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

export const PAINTED_TEXTS: Record<Locale, Record<string, string>> = {
  en: en.painted,
  fr: fr.painted,
  'nl-be': nlBe.painted,
  'zh-cn': zhCn.painted,
  'zh-hk': zhHk.painted,
};

const PLACEHOLDER = /\{([^{}]*)\}/g;

export const placeholdersOf = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

export function missingPlaceholder(placeholder: string, text: string): never {
  throw new Error(`No value for ${placeholder} in "${text}"`);
}

/** The translator of painted views. A missing key gives the key; a placeholder left over throws. */
export function createTranslator(locale: Locale, replacements?: Record<string, string>): Translate {
  return (key, values) => {
    const text = replacements?.[key] ?? PAINTED_TEXTS[locale][key];
    if (typeof text !== 'string') return key;
    return text.replace(PLACEHOLDER, (placeholder, name: string) =>
      String(values?.[name] ?? missingPlaceholder(placeholder, text)),
    );
  };
}
