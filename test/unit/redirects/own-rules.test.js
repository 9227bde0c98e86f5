import { describe, expect, test } from 'vitest';
import { createRedirectExplainer, createRedirects } from '../../../src/server/index.js';
import { demoConfig, origin, WWW } from './demo-config.js';

const locate = (config, url) => createRedirectExplainer(config)(url)?.location ?? null;

describe('the house’s own rules', () => {
  const rules = {
    '/old/': '/new/',
    '/older': '/old',
    '/Möbel/': '/meubles/café/?from=old#top',
    '/blog/*': '/stories/*',
    '/blog/2019/*': '/archive/',
    '/blog/about/': '/about_us/',
    '/fr/blog/*': '/fr/recits/*',
    '/zh-hk/old/': '/zh-cn/new/',
    '/shop/*': 'https://shop.example/a/*?b',
    '/motoring/*': `${origin('cars.bh')}/*`,
    '/flat/*': '/*',
    '/contact.php': '/location/',
    '/lot.do': '/search/',
    '/terms/': '/files/terms.pdf',
    '/jewelry/': '/jewels/',
    '/sale/*': '/live_auctions/*',
    '/department/': '/fields/',
    '/Fine-Wine/': '/fine-wine/',
    '/Café/*': '/café/*',
    '/News/': '/news/?old',
    '/vins/': '/fr/vins/',
  };

  test.each([
    ['/old?a=%c3', '/new/?a=%c3'],
    ['/FR//OLD', '/fr/new/'],
    ['/older/', '/new/'],
    ['/mo%CC%88BEL?a', '/meubles/caf%C3%A9/?from=old&a#top'],
    ['/blog', '/stories/'],
    ['/nl-be/Blog/A%20b/$1', '/nl-be/stories/A%20b/$1/'],
    ['/blog/post.html', '/stories/post.html'],
    ['/blog/2019/a/b', '/archive/'],
    ['/fr/blog/about', '/fr/about_us/'],
    ['/fr/blog/a', '/fr/recits/a/'],
    ['/zh-hk/old/', '/zh-cn/new/'],
    ['/fr/shop/x?c', 'https://shop.example/a/x?b&c'],
    ['/shop/x/', 'https://shop.example/a/x/?b'],
    ['/fr/motoring/a', `${origin('cars.bh')}/fr/a/`],
    ['/contact.php?id=1', '/location/?id=1'],
    ['/lot.do', '/search/'],
    ['/fr/terms/', '/files/terms.pdf'],
    ['/jewelry', '/jewels/'],
    ['/sale/26001/lot/3', '/auction/27001/lot/3/'],
    ['/departments', '/nl-be/fields/'],
    ['/Fine-Wine?a', '/fine-wine/?a'],
    ['/fr/FINE-WINE/', '/fr/fine-wine/'],
    ['/fine-wine/', null],
    ['/Café/A', '/caf%C3%A9/A/'],
    ['/caf%c3%a9/A/', null],
    ['/News/', '/news/?old'],
    ['/news/?old', null],
    ['/vins/', '/fr/vins/'],
    ['/fr/vins/', null],
    ['/old/more/', null],
    ['/blogs/', null],
    ['/constructor/', null],
  ])('%s leads to %s', (path, location) => {
    expect(locate(demoConfig({ rules }), WWW + path)).toBe(location?.replace(/^\//, `${WWW}/`) ?? null);
  });

  test.each(['//evil.example', '\\evil.example', '/evil.example/a.do', '.b/../..//evil.example/a.do'])(
    '/flat/%s stays on the site',
    (rest) => {
      const location = locate({ redirects: { rules } }, `http://site.example/flat/${rest}`) ?? '/';
      expect(new URL(location, 'http://site.example').origin).toBe('http://site.example');
    },
  );

  test('hold on the main site, or on that of the brand which the config names, under its base path', () => {
    const config = demoConfig({ rules, brands: { us: { baseUrl: `${origin('us.bh')}/ny` } } });
    const locations = (brand) =>
      [
        `${WWW}/old/`,
        `${origin('us.bh')}/ny/old/`,
        `${origin('regional.bh')}/old/`,
        'http://localhost/old/',
      ].map((url) => locate({ ...config, brand }, url));
    expect(locations()).toEqual([`${WWW}/new/`, null, `${WWW}/new/`, '/new/']);
    expect(locations('us')).toEqual([null, `${origin('us.bh')}/ny/new/`, `${WWW}/old/`, '/new/']);
  });

  test.each([
    [`${origin('cars.bh')}/classic/*`, `${origin('cars.bh')}/fr/classic/lot/`],
    ['https://new.example/fr/*', 'https://new.example/fr/lot/'],
  ])('give the locale once when the whole site moves to %s', (target, location) => {
    expect(locate(demoConfig({ rules: { '/*': target } }), `${WWW}/fr/lot/`)).toBe(location);
  });

  test('leave services and passThrough alone', () => {
    const config = demoConfig({ rules: { '/*': 'https://new.example/*' }, passThrough: ['/graphql'] });
    expect(
      ['/fr/a', '/api/token/', '/_shell/header', '/graphql'].map((path) => locate(config, WWW + path)),
    ).toEqual(['https://new.example/fr/a', null, null, null]);
  });

  test.each([
    ...['old', '/a?b=c', '/a*', '/*/a', 'https://a.example/'].map((from) => [
      { [from]: '/' },
      'expected a path without a query',
    ]),
    ...[
      'new',
      '//a.example',
      '/a*',
      '/*/a',
      'https://a.example*',
      'https://*.example/',
      'javascript:0',
      7,
    ].map((to) => [{ '/a/*': to }, 'expected a path or an http(s) URL']),
    [{ '/api/a': '/' }, 'never redirected'],
    [{ '/a/': '/b/*' }, 'Its key has no "*"'],
    [{ '/a/': '/b/', '/A': '/c/' }, 'key "/A": expected no duplicate'],
    ...['/a/', '/a', '/a/?b'].map((to) => [{ '/a/': to }, 'expected no loop. It leads to itself']),
    [{ '/a/*': '/a/*' }, 'It leads to itself'],
    [{ '/a/': '/b/', '/b/': `${WWW}/a` }, `It leads through ${WWW}/a/ → ${WWW}/b/.`],
    [{ '/a/*': '/a/b/*' }, 'no end within 64 steps'],
    [{ '/a/*': '/b/*', '/b/x.html': '/a/x.html' }, 'no loop'],
    [{ '/auction/*': '/live_auctions/*' }, 'no loop'],
    [{ '/how-to-buy/': '/how_to_buy/' }, 'no loop'],
  ])('%j is refused: %s', (refused, message) => {
    expect(() => createRedirects(demoConfig({ rules: refused }))).toThrow(message);
  });
});

describe('the built-in rules', () => {
  test.each([
    [undefined, null],
    [{ sites: { corporate: { hosts: ['corporate.example'] } } }, null],
    [{ sites: { be: { hosts: ['old.example'] } } }, `${WWW}/nl-be/department/`],
    [{ legacy: true }, `${WWW}/nl-be/department/`],
  ])('with the redirects %j lead /departments/ to %s', (redirects, location) => {
    expect(locate({ brands: { main: { baseUrl: WWW } }, redirects }, `${WWW}/departments/`)).toBe(location);
  });

  test('go with legacy: false, which leaves slashes, tables and old sites', () => {
    const urls = ['/departments/', '/live_auctions/1', '/auction/26001/'].map((path) => WWW + path);
    expect(
      [...urls, `${origin('old-us')}/about`].map((url) => locate(demoConfig({ legacy: false }), url)),
    ).toEqual([null, `${WWW}/live_auctions/1/`, `${WWW}/auction/27001/`, `${WWW}/about_us/`]);
  });

  test.each([
    [{ languages: ['en', 'de'] }, '/department/'],
    [{ languages: ['de', 'fr'] }, '/de/department/'],
    [{ brands: { main: { languages: ['de'], defaultLocale: 'de' } } }, '/department/'],
    [{ brand: 'wine', brands: { wine: { extends: 'main', languages: ['en'] } } }, '/department/'],
    [{ languages: ['en'], redirects: { legacy: true, legacyLocale: 'de' } }, '/de/department/'],
  ])('with %j lead to %s', (config, location) => {
    expect(
      locate({ locales: { de: {} }, redirects: { legacy: true }, ...config }, `${WWW}/departments/`),
    ).toBe(location);
  });

  test('pass over a passThrough prefix in every language, under a base path too', () => {
    const config = demoConfig({
      passThrough: ['/departments'],
      brands: { main: { baseUrl: `${WWW}/shop` } },
    });
    for (const path of ['/departments/', '/fr/departments/', '/NL-BE/departments'])
      expect(locate(config, `${WWW}/shop${path}`)).toBeNull();
  });

  test.each([
    ['/live_auctions/27000.html', '/auction/27000/'],
    ['/online_auctions/27000/index.php', '/auction/27000/'],
    ['/live_auctions/27000/fine-wine', '/auction/27000/'],
    ['/live_auctions/27000/lot/5/a-vase', '/auction/27000/lot/5/'],
    ['/fr/live_auctions/27000/lot/5.aspx?a', '/fr/auction/27000/lot/5/?a'],
    ['/live_auctions/27000/preview_lot/5/a-vase.html', '/auction/27000/preview-lot/5/'],
    ['/specialist/412/a-name', '/nl-be/specialists/412/'],
    ['/how_to_buy.html', '/nl-be/how-to-buy/'],
    ['/departments.html', null],
    ['/live_auctions/27000/catalogue.pdf', null],
  ])('lead %s to %s', (path, location) => {
    expect(locate(demoConfig(), WWW + path)).toBe(location && WWW + location);
  });
});
