import type { texts as screenTexts } from '../../i18n/en/screens.lazy.js';
import { matchLocale, type Locales } from '../../i18n/locales.js';
import { canReplace, PAINTED_TEXTS, type PaintedKey, placeholdersOf } from '../../i18n/translate.js';
import { oneOfText, record, rule, type Rule } from './rules.js';

export type MessageKey = PaintedKey | keyof typeof screenTexts;

/** A replacement text may use only the placeholders of the original, since no other gets a value. */
export function messageRule(original: string): Rule {
  const allowed = placeholdersOf(original);
  return rule(`a text with no placeholder${allowed.length ? ` but ${allowed.join(', ')}` : ''}`, (value) =>
    typeof value === 'string' && canReplace(original, value) ? value : undefined,
  );
}

const anyText = rule('a text', (value) => (typeof value === 'string' ? value : undefined));

// The loader has no originals for the modals' texts: `checkMessageKeys` looks at those later.
const textsRule = record(
  'a message key',
  (key) => key,
  (key) => (Object.hasOwn(PAINTED_TEXTS.en, key) ? messageRule(PAINTED_TEXTS.en[key] as string) : anyText),
);

export const messagesRule = (locales: Locales): Rule =>
  record(
    oneOfText(locales.keys()),
    (key) => matchLocale(key, locales),
    () => textsRule,
  );
