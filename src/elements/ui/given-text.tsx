import type { ReactNode } from 'react';
import type { Site } from '../../core/site/site.js';
import { hasRightToLeft, keepNumbers } from '../../i18n/direction.js';

/** `auto` goes by the first letter. An Arabic sentence may well begin with "Rolex", and a phone number has none. */
export function directionOfText(text: string, { dir }: Site): string {
  if (!hasRightToLeft(text)) return 'ltr';
  return dir === 'rtl' ? dir : 'auto';
}

/** A text from the house, the page or the backend, which need not be in the shell's language. */
export const GivenText = ({ text, site }: { text: string; site: Site }): ReactNode =>
  site.dir === 'rtl' || hasRightToLeft(text) ? (
    <bdi dir={directionOfText(text, site)}>{keepNumbers(text)}</bdi>
  ) : (
    text
  );

/** The same where no element may stand, as in an `<option>`. */
export const isolated = (text: string, site: Site): string =>
  site.dir === 'rtl' && !hasRightToLeft(text) ? `\u2066${text}\u2069` : keepNumbers(text);
