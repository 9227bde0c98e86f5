import type { texts as screenTexts } from '../../i18n/en/screens.lazy.js';
import { type Locales, matchLocale } from '../../i18n/locales.js';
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

/** `textRule` gives the rule of each key. */
export const messagesRule = (locales: Locales, textRule: (key: string) => Rule = () => anyText): Rule =>
  record(
    oneOfText(locales.keys()),
    (key) => matchLocale(key, locales),
    () => record('a message key', (key) => key, textRule),
  );

// The modals' texts are in a chunk of their own: `checkMessageKeys` looks at those.
export const paintedTextRule = (key: string): Rule =>
  Object.hasOwn(PAINTED_TEXTS.en, key) ? messageRule(PAINTED_TEXTS.en[key] as string) : anyText;
