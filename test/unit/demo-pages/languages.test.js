import { expect, test } from 'vitest';
import ARABIC from '../../../demo/config/arabic.json';
import GERMAN from '../../../demo/config/german.json';
import { SCREEN_TEXTS } from '../../../src/i18n/all-texts.lazy.js';
import { withPluralForms } from '../../../src/i18n/plurals.lazy.js';
import { PAINTED_TEXTS } from '../../../src/i18n/translate.js';

/** A plural form may say its number in a word, as a translation does its language. */
const placeholders = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{(?!count|language)\w+\}/g)?.sort()]),
  );

test.each([
  ['de', GERMAN],
  ['ar', ARABIC],
])('the demo’s %s has every text of the shell, with its placeholders', (tag, texts) => {
  const english = withPluralForms({ ...PAINTED_TEXTS.en, ...SCREEN_TEXTS.en }, tag);
  expect(placeholders(texts)).toStrictEqual(placeholders(english));
});
