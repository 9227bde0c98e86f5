// How everything outside the loader gets its texts: the modals, the toasts, the suggestions and the consent gate.
import type { Getter } from 'jotai/vanilla';
import type { Shell } from '../../core/shell.js';
import { type Locale, tagOf } from '../../i18n/locales.js';
import type { TranslateScreen } from '../../i18n/screen-translator.lazy.js';
import { catalogueOf, TRANSLATOR } from './texts.js';

/** By the config's `messages`, which is a new object after each change to it. */
const translators = new WeakMap<object, Map<string, TranslateScreen>>();

/** A locale's translator, once `loadTexts` has fetched it. It is the same function until its texts change. */
export function translatorFor(shell: Shell, get: Getter, locale: Locale): TranslateScreen | undefined {
  const { loaded } = shell.chunks;
  const [catalogue, i18next] = [loaded(get, catalogueOf(locale)), loaded(get, TRANSLATOR)];
  if (!catalogue || !i18next) return undefined;
  const { messages } = get(shell.config);
  const tag = tagOf(locale, get(shell.page.locales));
  const key = `${locale} ${tag}`;
  const made = translators.get(messages ?? shell) ?? new Map<string, TranslateScreen>();
  const translator =
    made.get(key) ?? i18next.createScreenTranslator(locale, catalogue.texts, messages?.[locale], tag);
  translators.set(messages ?? shell, made.set(key, translator));
  return translator;
}
