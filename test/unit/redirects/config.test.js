import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createHandler, createRedirectExplainer, createRedirects } from '../../../src/server/index.js';
import { demoConfig, origin, WWW } from './demo-config.js';

const locate = (changes, url) => createRedirectExplainer(demoConfig(changes))(url)?.location;
const oldUs = (site) => ({ sites: { us: { hosts: ['old.example'], ...site } } });

describe('options', () => {
  test('legacyLocale is the prefix for a request that has none', () => {
    expect(locate({ legacyLocale: 'zh_HK' }, `${WWW}/how_to_buy`)).toBe(`${WWW}/zh-hk/how-to-buy/`);
    expect(locate({ legacyLocale: 'fr' }, `${WWW}/en/how_to_buy`)).toBe(`${WWW}/en/how-to-buy/`);
    expect(locate({ legacyLocale: 'fr' }, `${origin('old-be')}/calendar`)).toBe(
      `${WWW}/fr/auctions/upcoming/?countries=Belgium`,
    );
  });

  test('outside production ids stay, and the external auction still leaves', () => {
    expect(locate({ production: undefined }, `${WWW}/nl-be/auction/26001/`)).toBeUndefined();
    expect(locate({ production: false }, `${WWW}/auction/26500/lot/1/`)).toContain(
      'https://collection.example/',
    );
  });

  test('a chain of ids takes one hop, however long', () => {
    const auctionIds = Object.fromEntries(Array.from({ length: 500 }, (_, id) => [id, id + 1]));
    expect(locate({ auctionIds }, `${WWW}/auction/0/`)).toBe(`${WWW}/auction/500/`);
    expect(locate({ auctionIds }, `${WWW}/auction/250/`)).toBe(`${WWW}/auction/500/`);
  });

  test("a collection's query and fragment surround the visitor's query", () => {
    const externalAuctions = { 1: 'https://collection.example/a?b=c#top' };
    expect(locate({ externalAuctions }, `${WWW}/auction/1?d=e`)).toBe(
      'https://collection.example/a?b=c&d=e#top',
    );
  });

  test('a collection on a configured host is reached in one hop', () => {
    const externalAuctions = { 1: `${origin('corporate.bh')}/stories/5` };
    expect(locate({ externalAuctions }, `${WWW}/auction/1/`)).toBe(`${WWW}/stories/5/`);
  });

  test("a section's paths replace its default", () => {
    const site = oldUs({ paths: { about: ['/company/who-we-are/'] } });
    expect(locate(site, 'http://old.example/Company/who-we-are')).toBe(`${WWW}/about_us/`);
    expect(locate(site, 'http://old.example/about')).toBe(`${origin('us.bh')}/`);
  });
});

test.each([
  [{ prod: true }, 'redirects.prod is unknown; valid keys: legacyLocale, production'],
  [{ production: 'yes' }, 'redirects.production must be true or false, not "yes"'],
  [{ legacyLocale: 'de' }, 'redirects.legacyLocale must be one of en, fr, nl-be, zh-cn, zh-hk, not "de"'],
  [{ sites: [] }, 'redirects.sites must be an object'],
  [{ sites: { de: { hosts: [] } } }, 'redirects.sites.de is unknown'],
  [{ sites: { us: {} } }, 'redirects.sites.us.hosts must be a list'],
  [{ sites: { regional: { hosts: [], slugs: {} } } }, 'redirects.sites.regional.slugs is unknown'],
  [oldUs({ hosts: [7] }), 'redirects.sites.us.hosts[0] must be a text'],
  [oldUs({ hosts: ['https://old.example'] }), 'redirects.sites.us.hosts[0] must be a host name'],
  [oldUs({ hosts: ['*.example'] }), 'redirects.sites.us.hosts[0] must be a host name'],
  [oldUs({ paths: { calendar: ['/c'] } }), 'redirects.sites.us.paths.calendar is unknown'],
  [oldUs({ paths: { about: '/a' } }), 'redirects.sites.us.paths.about must be a list'],
  ...['about', '/', '/a?b', '/fr/about', '/api/about', '/about.pdf', '/about.do', '/index.html'].map(
    (path) => [
      oldUs({ paths: { about: [path] } }),
      "redirects.sites.us.paths.about[0] must be a page's path",
    ],
  ),
  [oldUs({ slugs: { about: {} } }), 'redirects.sites.us.slugs.about is unknown'],
  [oldUs({ slugs: { news: new Map() } }), 'redirects.sites.us.slugs.news must be an object'],
  [oldUs({ slugs: { news: { a: '../b' } } }), 'redirects.sites.us.slugs.news.a must be a code or id'],
  [oldUs({ slugs: { news: { a: null } } }), 'redirects.sites.us.slugs.news.a must be a code or id'],
  [oldUs({ slugs: { news: { '': 1 } } }), 'redirects.sites.us.slugs.news has the empty key'],
  [oldUs({ slugs: { news: { 'a.pdf': 1 } } }), 'redirects.sites.us.slugs.news.a.pdf names a file'],

  [{ externalAuctions: { 1: 'javascript:void 0' } }, 'redirects.externalAuctions.1 must be an absolute'],
  [{ externalAuctions: { 1: '/collection' } }, 'redirects.externalAuctions.1 must be an absolute'],
  [{ externalAuctions: { 1: 'https://a:b@c.example' } }, 'redirects.externalAuctions.1 must not hold a user'],
  [{ passThrough: '/graphql' }, 'redirects.passThrough must be a list'],
  ...['graphql', '/', '/wp-*', '/a?b', 'https://a.example/b'].map((prefix) => [
    { passThrough: [prefix] },
    'redirects.passThrough[0] must be the start of a path',
  ]),

  [oldUs({ slugs: { news: { café: 1, 'CAF%C3%A9': 2 } } }), 'slugs.news.CAF%C3%A9 is a duplicate'],
  [
    oldUs({ paths: { legal: ['/about/'] } }),
    'paths.legal[0] is a duplicate of redirects.sites.us.paths.about',
  ],
  [{ externalAuctions: { 26001: 'https://c.example' } }, 'is a duplicate of redirects.auctionIds.26001'],
  [
    { sites: { fr: { hosts: ['old.example'] }, be: { hosts: ['OLD.example'] } } },
    'redirects.sites.be.hosts[0] is a duplicate of redirects.sites.fr.hosts[0]',
  ],
  [
    { brands: { us: { hosts: ['a.example'] }, fr: { hosts: ['a.example'] } } },
    'brands.fr.hosts[0] is a duplicate of brands.us.hosts[0]',
  ],
  [
    { brands: { us: { hosts: ['www.bh.localhost'] } } },
    'brands.us.hosts[0] is a duplicate of the host of brands.main.baseUrl',
  ],

  [{ auctionIds: { 1: 1 } }, 'redirects.auctionIds.1 makes a loop: 1 → 1'],
  [{ production: false, auctionIds: { a: 'B', b: 'A' } }, 'redirects.auctionIds.a makes a loop: a → b → a'],
  [{ externalAuctions: { 1: `${WWW}/auction/1/` } }, 'redirects.externalAuctions.1 makes a loop'],
  [
    { auctionIds: { 2: 1 }, externalAuctions: { 1: `${origin('regional.bh')}/live_auctions/2` } },
    'redirects.externalAuctions.1 makes a loop',
  ],
  [{ sites: { corporate: { hosts: ['www.bh.localhost'] } } }, 'sites.corporate.hosts[0] makes a loop'],
  [{ brands: { cars: { baseUrl: `${origin('corporate.bh')}/cars` } } }, 'brands.cars.baseUrl makes a loop'],
])('%j is refused: %s', (changes, message) => {
  expect(() => createRedirects(demoConfig(changes))).toThrow(message);
});

describe("the brands are read by the config's own rules", () => {
  test.each([
    [{ baseUrl: 'us.example' }, 'config.brands.us.baseUrl'],
    [{ baseUrl: 7 }, 'config.brands.us.baseUrl'],
    [{ hosts: 'us.example' }, 'config.brands.us.hosts'],
    [{ hosts: ['*.example'] }, 'config.brands.us.hosts[0]'],
    ['us.example', 'config.brands.us'],
  ])('%j is one warning, and ignored', async (us, at) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    onTestFinished(() => warn.mockRestore());
    const config = demoConfig({ brands: { us } });
    const request = new Request(`${origin('old-us')}/selling`);
    for (const response of [createRedirects(config)(request), await createHandler(config)(request)]) {
      expect(response.headers.get('location')).toBe(`${WWW}/sell/`);
    }
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`Ignored ${at}`)]]);
  });

  test('a base URL loses its query, and a host keeps its port', () => {
    const brands = { us: { baseUrl: 'https://us.example/?a', hosts: ['X:8080'] } };
    expect(locate({ brands }, `${origin('old-us')}/selling`)).toBe('https://us.example/sell/');
    expect(locate({ brands }, 'http://x/stories')).toBe('https://x:8080/stories/');
  });
});

test('redirects must be an object', () => {
  expect(() => createRedirects({ redirects: null })).toThrow('redirects must be an object, not null');
});
