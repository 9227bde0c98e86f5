import { expect, test } from 'vitest';
import { checkBrandIds } from '../../src/core/config/references.lazy.js';
import { checkMessageKeys } from '../../src/core/config/message-keys.lazy.js';
import { languageUrl } from '../../src/core/site/languages.js';
import { isInSection, linkUrl } from '../../src/core/site/links.js';
import { LOCALES } from '../../src/i18n/locales.js';
import { testShell } from './support/shell.js';

function siteOf(options) {
  const { shell, get } = testShell(options);
  return get(shell.page.site);
}

test.each([
  [{ config: { locale: 'ZH_HK' }, url: 'https://x.test/fr/' }, 'zh-hk'],
  [{ url: 'https://x.test/fr/', lang: 'nl' }, 'fr'],
  [{ lang: 'nl', cookies: 'site-locale=fr' }, 'nl-be'],
  [{ lang: 'de', cookies: 'site-locale=fr', languages: ['zh'] }, 'fr'],
  [{ languages: ['de', 'zh'] }, 'zh-cn'],
  [{ config: { brand: 'fr' }, languages: ['de'] }, 'fr'],
])('the locale of %j is %s', (options, locale) => {
  expect(siteOf(options).locale).toBe(locale);
});

test.each([
  [{ config: { brand: 'US' }, cookies: 'site-brand=fr' }, 'us'],
  [{ config: { brands: { us: { hosts: ['WWW.example.com'] } } }, cookies: 'site-brand=fr' }, 'fr'],
  [{ config: { brands: { us: { hosts: ['WWW.example.com'] } } }, cookies: 'site-brand=cars-online' }, 'us'],
  [{ cookies: 'site-brand=constructor' }, 'main'],
])('the brand of %j is %s', (options, id) => {
  expect(siteOf(options).brand.id).toBe(id);
});

test('a new brand extends another, and a loop of them is refused', () => {
  const brands = { wine: { extends: 'fr', name: 'Cellar' }, a: { extends: 'b' }, b: { extends: 'a' } };
  const { shell, get, warnings } = testShell({ config: { brand: 'wine', brands } });
  checkBrandIds(get(shell.config), get(shell.page.brands), shell.env.warn);
  expect(get(shell.page.site).brand).toMatchObject({ id: 'wine', wordmark: 'Cellar', defaultLocale: 'fr' });
  expect(warnings).toEqual([expect.stringContaining('brands.a'), expect.stringContaining('brands.b')]);
});

test('configure merges deeply, null unsets, and a bad value leaves the good one', () => {
  const { shell, get, warnings } = testShell({
    config: { maintenance: 'full', links: { sell: 'https://sell.test/' } },
  });
  shell.configure({
    maintenance: null,
    links: { help: '/faq/', sell: 'javascript:x' },
    messages: { fr: { sell: '{oops}' } },
  });
  expect(get(shell.config)).toEqual({
    links: { sell: 'https://sell.test/', help: '/faq/' },
    messages: { fr: { sell: '{oops}' } },
  });
  checkMessageKeys(get(shell.config), shell.env.warn);
  expect(shell.page.siteFor(get, { locale: 'fr' }).t('sell')).toBe('Vendre');
  expect(warnings).toHaveLength(2);
});

test('the US brand sells on its own site, whatever the sell hub', () => {
  const sell = (brand) =>
    linkUrl(siteOf({ config: { brand, links: { sell: 'https://sell.test/' } } }), 'sell');
  expect([sell('main'), sell('us')]).toEqual(['https://sell.test/', 'https://www.example.com/sell/']);
});

test.each([
  ['main', ['/en', '/fr', '/nl-be', '/zh-cn', '/zh-hk']],
  ['fr', ['/en', '', '/nl-be', '/zh-cn', '/zh-hk']],
])('the language links of %s have the prefixes %j', (brand, prefixes) => {
  const { shell, get } = testShell({ config: { brand }, url: 'https://x.test/nl-be/caf%C3%A9/%zz?a=1' });
  expect(LOCALES.map((locale) => languageUrl(get(shell.page.site), locale, get(shell.page.address)))).toEqual(
    prefixes.map((prefix) => `https://x.test${prefix}/caf%C3%A9/%zz?a=1`),
  );
});

test('on a foreign page they follow its hreflang links, else lead to the brand’s home', () => {
  const { shell, get } = testShell({ config: { brands: { main: { baseUrl: 'https://brand.test' } } } });
  const address = {
    ...get(shell.page.address),
    alternates: { 'fr-CA': 'https://www.example.com/bonjour', nl: 'javascript:x' },
  };
  expect(['fr', 'nl-be'].map((locale) => languageUrl(get(shell.page.site), locale, address))).toEqual([
    'https://www.example.com/bonjour',
    'https://brand.test/nl-be/',
  ]);
});

test.each([
  ['/shop/fr/stories/1/', 'fr', '/shop/nl-be/stories/1/', true],
  ['/shop', 'en', '/shop/nl-be/', false],
  ['/shopping/stories/', 'en', '/shop/nl-be/shopping/stories/', false],
])('under a base URL with a path, %s is in %s and translates to %s', (path, locale, dutch, isStory) => {
  const config = { brands: { main: { baseUrl: 'https://x.test/shop/' } } };
  const { shell, get } = testShell({ config, url: `https://x.test${path}` });
  const site = get(shell.page.site);
  expect(site.locale).toBe(locale);
  expect(languageUrl(site, 'nl-be', get(shell.page.address))).toBe(`https://x.test${dutch}`);
  expect(isInSection(site, 'stories', path)).toBe(isStory);
});

test.each([
  ['https://x.test/fr/vins/', 'https://x.test/fr/vins/?page=2'],
  ['https://x.test/fr/vins/?id=7', 'https://x.test/fr/vins/?id=7&page=2'],
  ['https://x.test/fr/vins/?page=3', 'https://x.test/fr/vins/?page=3'],
  ['https://vins.test/wine/', 'https://vins.test/wine/?page=2'],
  ['javascript:x', 'https://x.test/fr/wine/?page=2'],
])('on an own page, the hreflang link %s makes the language link %s', (href, link) => {
  const { shell, get } = testShell({ url: 'https://x.test/wine/?page=2&ecid=1' });
  const alternates = { 'fr-CA': 'https://x.test/ca/', 'fr-FR': href, en: 'https://x.test/wine/' };
  const urlIn = (locale) =>
    languageUrl(get(shell.page.site), locale, { ...get(shell.page.address), alternates });
  expect([urlIn('fr'), urlIn('en')]).toEqual([link, 'https://x.test/en/wine/?page=2']);
});

test.each([
  ['/files/conditions.pdf', ''],
  ['/files/Sale.PDF?v=2#page=3', ''],
  ['/api/calendar', ''],
  ['/stories/j.m.w.turner', '/fr'],
  ['/about.html', '/fr'],
  ['/search?for=a.pdf', '/fr'],
])('in French, a link to %s gets the prefix "%s"', (path, prefix) => {
  const site = siteOf({ config: { locale: 'fr', links: { terms: path } } });
  expect(linkUrl(site, 'terms')).toBe(`https://www.example.com${prefix}${path}`);
});
