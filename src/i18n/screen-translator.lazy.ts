import { createInstance } from 'i18next';
import type { texts as english } from './en/screens.lazy.js';
import { keepNumbers } from './direction.js';
import { builtInLocale, type Locale } from './locales.js';
import { canReplace, missingPlaceholder } from './placeholders.js';
import { pluralName, withPluralForms } from './plurals.lazy.js';
import type { Translate } from './translate.js';

type Key = keyof typeof english;
export type ScreenKey = Exclude<Key, `${string}_${Intl.LDMLPluralRule}`>;

/** A plural has a text for each form, `name_one` and `name_other`, and is asked for by `name` with a `count`. */
type PluralOf<Each> = Each extends `${infer Name}_other` ? Name : never;
export type TranslateScreen = Translate<ScreenKey | PluralOf<Key>>;

/**
 * The translator of all that the loader does not draw. `builtIn` is the locale's catalogue, or English for an added locale.
 * A missing key gives the key; a placeholder left over throws.
 */
export function createScreenTranslator(
  locale: Locale,
  builtIn: Record<string, string>,
  replacements: Record<string, string> = {},
  tag: string = locale,
): TranslateScreen {
  const usable = Object.entries(replacements).filter(([key, text]) =>
    canReplace(builtIn[key] ?? builtIn[`${pluralName(key)}_other`] ?? text, text),
  );
  const fallbackLng = builtInLocale(locale);
  const i18n = createInstance();
  void i18n.init({
    // By the tag, since an id such as `cz` is no language and has no plural rules.
    lng: tag,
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
  const own = {
    ...(locale === fallbackLng && builtIn),
    ...Object.fromEntries(usable.map(([key, text]) => [key, keepNumbers(text)])),
  };
  i18n.addResourceBundle(i18n.languages[0] ?? tag, 'translation', { ...own, ...withPluralForms(own, tag) });
  return (key, values = {}) =>
    i18n.t(key, { replace: values, ...(typeof values.count === 'number' && { count: values.count }) });
}
