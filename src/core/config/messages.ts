import { placeholdersOf } from '../../i18n/translate.js';
import { rule, type Rule } from './rules.js';

/** A replacement text may use only the placeholders of the original, since no other gets a value. */
export function messageRule(original: string): Rule {
  const allowed = placeholdersOf(original);
  return rule(`a text with no placeholder${allowed.length ? ` but ${allowed.join(', ')}` : ''}`, (value) =>
    typeof value === 'string' && placeholdersOf(value).every((used) => allowed.includes(used))
      ? value
      : undefined,
  );
}
