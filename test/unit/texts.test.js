import { expect, test } from 'vitest';
import { acceptedLanguages, BUILT_IN_LOCALES, LOCALES, matchLocale } from '../../src/i18n/locales.js';
import { createScreenTranslator } from '../../src/i18n/screen-translator.lazy.js';
import { SCREEN_TEXTS } from '../../src/i18n/all-texts.lazy.js';
import { createTranslator, PAINTED_TEXTS } from '../../src/i18n/translate.js';
import { placeholdersOf } from '../../src/i18n/placeholders.js';

const outline = (texts) =>
  Object.entries(texts).map(([key, text]) => [key, text.length > 0, placeholdersOf(text)]);

test.each(LOCALES)('%s has the keys and placeholders of English', (locale) => {
  expect(outline(PAINTED_TEXTS[locale])).toEqual(outline(PAINTED_TEXTS.en));
  expect(outline(SCREEN_TEXTS[locale])).toEqual(outline(SCREEN_TEXTS.en));
  expect(createScreenTranslator(locale, SCREEN_TEXTS[locale])('done')).toBe(SCREEN_TEXTS[locale].done);
});

test('no screen text has a painted text’s key, since one table of replacements serves both', () => {
  expect(Object.keys(SCREEN_TEXTS.en).filter((key) => key in PAINTED_TEXTS.en)).toEqual([]);
});

test.each([createTranslator, (locale, texts) => createScreenTranslator(locale, SCREEN_TEXTS[locale], texts)])(
  '%o gives a missing key back, and throws on a placeholder left over',
  (create) => {
    const t = create('fr', { greeting: 'Bonjour {name}' });
    expect(t('no.such:key')).toBe('no.such:key');
    expect(t('greeting', { name: '<b>$&' })).toBe('Bonjour <b>$&');
    expect(() => t('greeting')).toThrow('No value for {name}');
  },
);

test.each([
  ['zh-TW,zh;q=0.9', 'zh-hk'],
  ['zh-Hant', 'zh-hk'],
  ['zh-MO', 'zh-hk'],
  ['zh-Hans-HK', 'zh-cn'],
  ['nl-NL', 'nl-be'],
  ['en_US', 'en'],
  ['de, en;q=0.5, fr;q=0.8', 'fr'],
  ['*', undefined],
  ['fr;q=0', undefined],
])('Accept-Language "%s" means %s', (header, locale) => {
  expect(
    acceptedLanguages(header)
      .map((tag) => matchLocale(tag, BUILT_IN_LOCALES))
      .find(Boolean),
  ).toBe(locale);
});
