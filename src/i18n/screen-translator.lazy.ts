import { createInstance } from 'i18next';
import type { texts as english } from './en/screens.lazy.js';
import { builtInLocale, type Locale } from './locales.js';
import { canReplace, missingPlaceholder } from './placeholders.js';
import type { Translate } from './translate.js';

type Key = keyof typeof english;
export type ScreenKey = Exclude<Key, `${string}_${Intl.LDMLPluralRule}`>;

/** A plural has a text for each form, `name_one` and `name_other`, and is asked for by `name` with a `count`. */
type PluralOf<Each> = Each extends `${infer Name}_other` ? Name : never;
export type CountedKey = PluralOf<Key>;

/**
 * The translator for a house's own texts, and for plurals. `builtIn` is the locale's catalogue, or English for an added locale.
 * A missing key gives the key; a placeholder left over throws.
 */
export function createScreenTranslator(
  locale: Locale,
  builtIn: Record<string, string>,
  replacements: Record<string, string> = {},
): Translate<ScreenKey | CountedKey> {
  const usable = Object.entries(replacements).filter(([key, text]) => canReplace(builtIn[key] ?? text, text));
  const fallbackLng = builtInLocale(locale);
  const i18n = createInstance();
  void i18n.init({
    lng: locale,
    lowerCaseLng: true,
    load: 'currentOnly',
    fallbackLng,
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    resources: { [fallbackLng]: { translation: { ...builtIn } } },
    // React escapes what it shows.
    interpolation: { prefix: '{', suffix: '}', escapeValue: false },
    missingInterpolationHandler: (text, [placeholder]: [string]) => missingPlaceholder(placeholder, text),
  });
  i18n.addResourceBundle(locale, 'translation', Object.fromEntries(usable));
  return (key, values = {}) =>
    i18n.t(key, { replace: values, ...(typeof values.count === 'number' && { count: values.count }) });
}
