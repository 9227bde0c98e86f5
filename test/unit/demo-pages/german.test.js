import { expect, test } from 'vitest';
import GERMAN from '../../../demo/config/german.json';
import { SCREEN_TEXTS } from '../../../src/i18n/all-texts.lazy.js';
import { PAINTED_TEXTS } from '../../../src/i18n/translate.js';

const placeholders = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]));

test('the demo’s German has every text of the shell, with its placeholders', () => {
  expect(placeholders(GERMAN)).toStrictEqual(placeholders({ ...PAINTED_TEXTS.en, ...SCREEN_TEXTS.en }));
});
