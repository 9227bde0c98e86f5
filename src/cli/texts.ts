import { SCREEN_TEXTS } from '../i18n/all-texts.lazy.js';
import type { BuiltInLocale } from '../i18n/locales.js';
import { PAINTED_TEXTS } from '../i18n/translate.js';

/** Every text of the shell in a built-in locale, by its key under `messages`. */
export const textsIn = (locale: BuiltInLocale): Record<string, string> => ({
  ...PAINTED_TEXTS[locale],
  ...SCREEN_TEXTS[locale],
});
