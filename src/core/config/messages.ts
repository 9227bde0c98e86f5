import type { texts as screenTexts } from '../../i18n/en/screens.lazy.js';
import { type Locales, matchLocale } from '../../i18n/locales.js';
import { canReplace, placeholdersOf } from '../../i18n/placeholders.js';
import type { PaintedKey } from '../../i18n/translate.js';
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

/** Keys and placeholders are for `checkMessageKeys`, which has the originals. A translator passes over a bad text. */
export function messagesRule(locales: Locales): Rule {
  const texts = record(
    'a message key',
    (key) => key,
    () => anyText,
  );
  return record(
    oneOfText(locales.keys()),
    (key) => matchLocale(key, locales),
    () => texts,
  );
}
