import { createInstance } from 'i18next';
import * as en from './catalogues/en.js';
import * as fr from './catalogues/fr.js';
import * as nlBe from './catalogues/nl-be.js';
import * as zhCn from './catalogues/zh-cn.js';
import * as zhHk from './catalogues/zh-hk.js';
import type { Locale } from './locales.js';
import { missingPlaceholder, type Translate } from './translate.js';

export type ScreenKey = keyof typeof en.screens;

export const SCREEN_TEXTS: Record<Locale, Record<string, string>> = {
  en: en.screens,
  fr: fr.screens,
  'nl-be': nlBe.screens,
  'zh-cn': zhCn.screens,
  'zh-hk': zhHk.screens,
};

/** The translator of the React-only screens. A missing key gives the key; a placeholder left over throws. */
export function createScreenTranslator(
  locale: Locale,
  replacements?: Record<string, string>,
): Translate<ScreenKey> {
  const i18n = createInstance();
  void i18n.init({
    lng: locale,
    lowerCaseLng: true,
    fallbackLng: false,
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    resources: { [locale]: { translation: { ...SCREEN_TEXTS[locale], ...replacements } } },
    // React escapes what it shows.
    interpolation: { prefix: '{', suffix: '}', escapeValue: false },
    missingInterpolationHandler: (text, [placeholder]: [string]) => missingPlaceholder(placeholder, text),
  });
  return (key, values) => i18n.t(key, { replace: values ?? {} });
}
