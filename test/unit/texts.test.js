import { expect, test } from 'vitest';
import { SCREEN_TEXTS } from '../../src/i18n/all-texts.lazy.js';
import { acceptedLanguages, LOCALES } from '../../src/i18n/locales.js';
import { placeholdersOf } from '../../src/i18n/placeholders.js';
import { createScreenTranslator } from '../../src/i18n/screen-translator.lazy.js';
import { createTranslator, PAINTED_TEXTS } from '../../src/i18n/translate.js';
import { createHandler, renderShell, resolveVisit } from '../../src/server/index.js';
import { testShell } from './support/shell.js';

/** A translation names its own language in words. English stands in for any. */
const outline = (texts) =>
  Object.entries(texts).map(([key, text]) => [
    key,
    text.length > 0,
    placeholdersOf(text.replace('{language}', '')),
  ]);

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

/** The locale that a visitor with these languages gets, from the server and from the browser's smaller matcher. */
function localesFor(header, config = {}) {
  const request = new Request('https://www.example.com/', { headers: { 'Accept-Language': header } });
  const { shell, get } = testShell({ config, languages: acceptedLanguages(header) });
  return [resolveVisit(request, config).preferredLocale, get(shell.page.site).locale];
}

const offering = (tags) => ({
  locales: Object.fromEntries(Object.entries(tags).map(([id, tag]) => [id, { tag }])),
  languages: ['en', ...Object.keys(tags)],
});

test.each([
  ['zh-TW,zh;q=0.9', 'zh-hk'],
  ['zh-Hant', 'zh-hk'],
  ['zh-MO', 'zh-hk'],
  ['zh-Hans-HK', 'zh-cn'],
  ['zh-SG', 'zh-cn'],
  ['zh', 'zh-cn'],
  ['nl-NL,en', 'nl-be'],
  ['en_US,fr', 'en'],
  ['de, en;q=0.5, fr;q=0.8', 'fr'],
  ['br,en', 'en'],
  ['<b>,x-,fr-CA', 'fr'],
  ['*', 'en'],
  ['fr;q=0', 'en'],
  ['fr-FR,fr', 'fr-ca', offering({ 'fr-ca': 'fr-CA' })],
  ['ca,es', 'es', offering({ ca: 'fr-CA', es: 'es-ES' })],
  ['cs', 'cz', offering({ cz: 'cs-CZ' })],
  ['zh-TW', 'tw', offering({ tw: 'zh-Hant-TW' })],
  ['ja', 'de', { locales: { de: {} }, languages: ['de'] }],
])('the languages "%s" get %s, on the server and in the browser', (header, locale, config) => {
  expect(localesFor(header, config)).toEqual([locale, locale]);
});

test.each([
  ['es-AR', 'es-419', { es: 'es-ES', 'es-419': 'es-419' }],
  ['nb,en', 'no', { no: 'no' }],
  ['iw,en', 'he', { he: 'he' }],
  ['pt-AO', 'pt-pt', { 'pt-br': 'pt-BR', 'pt-pt': 'pt-PT' }],
])('the server matches "%s" with %s', (header, locale, tags) => {
  expect(localesFor(header, offering(tags))[0]).toBe(locale);
});

test.each([
  [{ tag: 'ar-AE' }, 'rtl'],
  [{ tag: 'he' }, 'rtl'],
  [{ tag: 'az-Arab' }, 'rtl'],
  [{ tag: 'pl' }, 'ltr'],
  [{ tag: 'ar', dir: 'ltr' }, 'ltr'],
])('the locale %j runs %s, in the visit, its markup and the maintenance page', async (details, dir) => {
  const config = { locales: { xx: details } };
  const request = new Request('https://www.example.com/xx/');
  const visit = resolveVisit(request, config);
  const closed = await createHandler({ ...config, maintenance: 'full' })(request);
  const pages = [...Object.values(renderShell(visit)), await closed.text()];
  expect([
    visit.dir,
    ...pages.map((html) => /<(?:html|header|footer) [^>]*dir="(\w+)"/.exec(html)[1]),
  ]).toEqual(Array(4).fill(dir));
});

test.each([
  ['nl-be', 'nl-be'],
  ['cz', 'cs-CZ'],
  ['ca', 'fr-CA'],
])('a page in %s has the lang %s', (id, lang) => {
  const config = { locales: { cz: { tag: 'cs-CZ' }, ca: { tag: 'fr-CA' } } };
  expect(resolveVisit(new Request(`https://www.example.com/${id}/`), config).lang).toBe(lang);
});

test.each([
  ['cz', 'cs-CZ', 3, { one: 'one', few: 'few', other: 'other' }, 'few'],
  ['pl', 'pl', 5, { one: 'one', other: 'other' }, 'other'],
  ['ar', 'ar-AE', 2, { two: 'two', other: 'other' }, 'two'],
  ['de', 'de-DE', 2, {}, '2 suggestions'],
  ['en', 'en', 1, { other: 'other' }, '1 suggestion'],
])('the locale %s (%s) counts %i by its tag and its own texts', (id, tag, count, forms, expected) => {
  const texts = Object.fromEntries(
    Object.entries(forms).map(([form, text]) => [`suggestionsFound_${form}`, text]),
  );
  expect(createScreenTranslator(id, SCREEN_TEXTS.en, texts, tag)('suggestionsFound', { count })).toBe(
    expected,
  );
});

test.each([
  ['en', {}, 'privacy policy'],
  ['de', { privacy: 'Datenschutzerklärung' }, 'Datenschutzerklärung'],
  [
    'pl',
    { privacy: 'Polityka prywatności', formPrivacyLink: 'politykę prywatności' },
    'politykę prywatności',
  ],
])('in %s, with the messages %j, the newsletter’s link reads "%s"', (locale, messages, text) => {
  expect(createTranslator(locale, messages)('formPrivacyLink')).toBe(text);
});
