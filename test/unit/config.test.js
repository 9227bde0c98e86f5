import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { afterEach, expect, test, vi } from 'vitest';
import { resolveLocales } from '../../src/core/config/locales.js';
import { localText } from '../../src/core/config/texts.js';
import { warningText } from '../../src/core/lib/warn.js';
import { languageUrl, offeredLocales } from '../../src/core/site/languages.js';
import { linkUrl } from '../../src/core/site/links.js';
import { SCREEN_TEXTS } from '../../src/i18n/all-texts.lazy.js';
import { createScreenTranslator } from '../../src/i18n/screen-translator.lazy.js';
import { createHandler } from '../../src/server/index.js';
import { checkWholeConfig } from '../../src/server/settings.js';
import { testShell } from './support/shell.js';

afterEach(() => vi.restoreAllMocks());

function check(given) {
  const warnings = [];
  return {
    ...checkWholeConfig(given, { report: (problem) => warnings.push(warningText(problem)) }),
    warnings,
  };
}
const main = (settings) => ({ brands: { main: settings } });
const siteOf = (options, attributes = {}) => {
  const { shell, get } = testShell(options);
  shell.store.set(shell.page.attributes, attributes);
  return get(shell.page.site);
};
const fitsSchema = new Ajv().compile(JSON.parse(readFileSync('dist/config.schema.json')));

test.each([
  [true, { hosts: ['x:8080'] }],
  [true, { hosts: ['www.example.com', 'bücher.example'] }],
  [true, { baseUrl: 'https://www.example.com/auctions/' }],
  [true, { logo: 'data:image/svg+xml,x', links: { help: 'mailto:a@example.com' } }],
  [false, { baseUrl: 'www.example.com' }],
  [false, { baseUrl: 'ftp://www.example.com' }],
  [false, { hosts: ['*.example.com'] }],
  [false, { hosts: ['example.com/path'] }],
  [false, { links: { help: 'javascript:void 0' } }],
  [false, { logo: 'logo.svg' }],
  [false, { theme: { accent: 'red;}' } }],
])('browser, server and schema all say %s of %j', (good, settings) => {
  const logged = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const config = main(settings);
  createHandler(config);
  expect(testShell({ config }).warnings).toHaveLength(good ? 0 : 1);
  expect(logged).toHaveBeenCalledTimes(good ? 0 : 1);
  expect(fitsSchema(config)).toBe(good);
});

test.each([
  [{ baseUrl: 'https://a.test/index.html' }, { baseUrl: 'https://a.test' }],
  [{ baseUrl: ' HTTPS://A.test/shop/INDEX.htm?x#y ' }, { baseUrl: 'https://a.test/shop' }],
  [{ hosts: ['https://WWW.a.test/', 'b.test:8080'] }, { hosts: ['www.a.test', 'b.test'] }],
  [
    { theme: { accent: '5b1a3a', ink: '111', 'max-width': '1200' } },
    { theme: { accent: '#5b1a3a', ink: '#111', 'max-width': '1200px' } },
  ],
])('%j has one reading', (settings, brand) => {
  const { brands, warnings } = check(main(settings));
  expect([brands.get('main'), warnings]).toMatchObject([brand, []]);
});

test('a base URL that names another page is left out, with a warning', () => {
  const { brands, warnings } = check(main({ baseUrl: 'https://a.test/home.html' }));
  expect([brands.get('main').baseUrl, warnings]).toEqual([
    undefined,
    [expect.stringContaining('site or folder')],
  ]);
});

test('a logo’s path lies under the base URL of the brand that gave it, and warns where that is in doubt', () => {
  const { brands, warnings } = check({
    brands: {
      main: { baseUrl: 'https://a.test', logo: '/main.svg' },
      heir: { extends: 'main', baseUrl: 'https://b.test' },
      wine: { extends: 'main', logo: '/wine.svg' },
    },
  });
  expect(brands.get('heir').logo).toBe('https://a.test/main.svg');
  expect(warnings).toEqual([
    expect.stringMatching(/^config.brands.wine.logo: .* read as https:..a.test.wine.svg/),
  ]);
});

test.each([
  ['an inherited one', { extends: 'main' }, 'wine', 'https://b.test'],
  ['but not the brand’s own', { extends: 'main', baseUrl: 'https://c.test' }, 'wine', 'https://c.test'],
])('the header’s base-url outranks %s', (_, wine, brand, baseUrl) => {
  const config = { brands: { main: { baseUrl: 'https://a.test' }, wine } };
  expect(siteOf({ config }, { brand, 'base-url': 'https://b.test' }).baseUrl).toBe(baseUrl);
});

test.each([33, 5000, 100_000])('a key nested %i deep is refused, and the rest applies', (depth) => {
  let flags = {};
  for (let level = 2; level < depth; level++) flags = { bootstrap: flags };
  const refusal = ['Ignored config.flags: expected no more than 32 levels of nesting.'];
  const { shell, get, warnings } = testShell({ config: { brand: 'us', flags } });
  expect([get(shell.config), warnings]).toEqual([{ brand: 'us' }, refusal]);
  expect(check({ flags }).warnings).toEqual(refusal);
});

test('a config that the page changes after giving it has no effect', () => {
  const given = {
    brand: 'us',
    navigation: ['sell'],
    flags: { bootstrap: { sales: [1] }, context: { tags: ['a'] } },
  };
  const { shell, get } = testShell({ config: given });
  const before = structuredClone(get(shell.config));
  given.brand = 'cars';
  for (const list of [given.navigation, given.flags.bootstrap.sales, given.flags.context.tags])
    list.push('more');
  shell.configure({});
  expect(get(shell.config)).toEqual(before);
});

test('keys that differ in spelling alone are merged, and a text in both is named', () => {
  const { shell, get, warnings } = testShell({
    config: {
      messages: {
        'nl-be': { search: 'Eerst', menu: 'Kaart' },
        'nl-BE': { search: 'Later', sell: 'Verkoop' },
      },
      brands: { US: { name: 'One', links: { help: '/a/' } }, us: { links: { press: '/b/' } } },
      locales: { DE: { name: 'Deutsch' }, de: { tag: 'de-AT' } },
    },
  });
  expect(get(shell.config)).toEqual({
    messages: { 'nl-be': { search: 'Later', menu: 'Kaart', sell: 'Verkoop' } },
    brands: { us: { name: 'One', links: { help: '/a/', press: '/b/' } } },
    locales: { de: { name: 'Deutsch', tag: 'de-AT' } },
  });
  expect(warnings).toEqual([expect.stringMatching(/^config.messages.nl-BE.search: .*another spelling/)]);
});

const GERMAN = {
  locales: { DE: { tag: 'de_de', name: 'Deutsch' } },
  messages: { 'de-DE': { search: 'Suche' } },
};

test.each([
  [{ url: 'https://x.test/de/stories/' }],
  [{ lang: 'de-AT' }],
  [{ cookies: 'site-locale=de' }],
  [{ languages: ['pl', 'de-CH'] }],
])('an added locale is found by %j, and has English where it has no text', (options) => {
  const site = siteOf({ url: 'https://x.test/', ...options, config: GERMAN });
  expect([site.locale, site.tag, site.t('search'), site.t('menu')]).toEqual(['de', 'de-DE', 'Suche', 'Menu']);
  expect(linkUrl(site, 'stories')).toBe('https://x.test/de/stories/');
  expect(languageUrl(site, 'fr', { path: '/de/a/', search: '', alternates: {} })).toBe(
    'https://x.test/fr/a/',
  );
});

test('a later part of the config may name a locale that an earlier one added', () => {
  const { shell, get, warnings } = testShell({ config: GERMAN });
  shell.configure({ locale: 'de', languages: ['en', 'de'] });
  expect([get(shell.page.site).locale, warnings]).toEqual(['de', []]);
});

test('an added locale’s modals fall back to English, and count by its own plural rules', () => {
  const english = { ...SCREEN_TEXTS.en, lots_one: '{count} lot', lots_other: '{count} lots' };
  const t = createScreenTranslator('pl', english, {
    done: 'Gotowe',
    retry: '{oops}',
    lots_few: '{count} obiekty',
  });
  expect([t('done'), t('retry'), t('lots', { count: 3 }), t('lots', { count: 5 })]).toEqual([
    'Gotowe',
    'Try again',
    '3 obiekty',
    '5 lots',
  ]);
});

test.each([
  [{}, ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk', 'de'], true],
  [{ languages: ['en', 'de'], brand: 'cars' }, ['en', 'de'], true],
  [{ languages: ['en', 'de'], ...main({ languages: ['en', 'en-GB'] }) }, ['en'], false],
])('%j offers %j', (config, offered, hasMenu) => {
  const site = siteOf({ config: { ...GERMAN, ...config } });
  expect([offeredLocales(site), site.brand.hasLanguageMenu]).toEqual([offered, hasMenu]);
});

test('a browser’s language counts only where the brand offers it', () => {
  expect(siteOf({ config: { ...GERMAN, languages: ['en', 'de'] }, languages: ['fr', 'de'] }).locale).toBe(
    'de',
  );
});

test.each([
  [{ en: 'a', fr: 'b' }, 'fr', 'b'],
  [{ en: 'a', nl: 'b' }, 'nl-be', 'b'],
  [{ 'zh-cn': 'b', en: 'a' }, 'zh-hk', 'a'],
  [{ de: 'c', fr: 'b' }, 'nl-be', 'c'],
  [{ en: 'a', fr: 'b' }, 'fr-ca', 'b'],
  [{ en: 'a', fr: 'b', 'fr-ca': 'c' }, 'ca', 'c'],
  [{ en: 'a', ar: 'b' }, 'ae', 'b'],
])('the text %j in %s is %s', (text, locale, expected) => {
  const locales = resolveLocales({ locales: { 'fr-ca': {}, ca: { tag: 'fr-CA' }, ae: { tag: 'ar-AE' } } });
  expect(localText(text, { locale, locales, brand: { defaultLocale: 'en' } })).toBe(expected);
});
