import { describe, expect, test } from 'vitest';
import { onEachRuntime } from './runtimes.js';
import { CONFIG, FR, US, WWW } from './support.js';

const [OLD, OLD_FR, CORPORATE] = ['https://old.test', 'https://old-fr.test', 'https://corporate.test'];
const SITES = {
  ...CONFIG,
  redirects: {
    passThrough: ['/graphql', '/Blog/Café/'],
    sites: {
      us: {
        hosts: ['old.test'],
        paths: { about: ['/about', '/about.htm', '/who-we-are.aspx'] },
        slugs: {
          departments: { jewelry: 'JWL' },
          news: { 'a.html': 1, 'b.php': 2, b: 3, 'c/index.html': 4 },
        },
      },
      fr: { hosts: ['old-fr.test'] },
      corporate: { hosts: ['corporate.test'] },
    },
  },
};
const [english, french] = [{ 'Accept-Language': 'en' }, { 'Accept-Language': 'fr' }];
const outcome = ({ status, location }) => (location ? `${status} ${location}` : status);

onEachRuntime(({ open }) => {
  describe("an older stack's addresses", () => {
    test.each([
      '/_next/image?url=%2Fa.jpg&w=64',
      '/WebResource.axd?d=1',
      '/thumb.ashx',
      '/thumb.ashx/https://cdn.test//a',
      '/lot.do',
      '/Lot.DO;jsessionid=A1',
      '/Bids.asmx/Place',
      '/cgi-bin/search',
      '/graphql',
      '/graphql//v2',
      '/blog/caf%C3%A9/1',
    ])('%s passes on every host', async (path) => {
      const ask = await open(SITES);
      for (const host of [WWW, US, OLD, CORPORATE]) expect(outcome(await ask(host + path))).toBe('passed');
    });

    test('OPTIONS is never redirected or closed', async () => {
      const ask = await open({ ...SITES, maintenance: 'full' });
      for (const url of [`${WWW}/query`, `${WWW}/jewelry`, `${OLD}/`, `${WWW}/`]) {
        expect(outcome(await ask(url, french, 'OPTIONS'))).toBe('passed');
      }
    });

    test.each([
      [`${WWW}/graphql-guide`, `308 ${WWW}/graphql-guide/`],
      [`${WWW}/FR/stories`, `308 ${WWW}/fr/stories/`],
      [`${WWW}/zh-HK/Stories/?A`, `308 ${WWW}/zh-hk/Stories/?A`],
      [`${WWW}/FR/a.pdf`, 'passed'],
      [`${WWW}/index.html`, 'passed'],
      [`${WWW}/jewelry.html`, 'passed'],
      [`${WWW}/index.php/lot/1`, 'passed'],
      [`${OLD}/index.html`, `308 ${US}/`],
      [`${OLD}/fr/Default.aspx?a`, `308 ${US}/fr/?a`],
      [`${OLD}/unknown.php`, `307 ${US}/`],
      [`${OLD}/about/index.php`, `308 ${WWW}/about_us/`],
      [`${OLD}/index.php/about`, `308 ${WWW}/about_us/`],
      [`${OLD}/about.jsp;jsessionid=A1`, `308 ${WWW}/about_us/`],
      [`${OLD}/who-we-are`, `308 ${WWW}/about_us/`],
      [`${OLD}/departments.html`, `308 ${WWW}/department/`],
      [`${OLD}/departments/jewelry.html`, `308 ${WWW}/department/JWL/`],
      [`${OLD}/departments/jewelry/index.htm`, `308 ${WWW}/department/JWL/`],
      [`${OLD}/news/a.html`, `308 ${WWW}/stories/1/`],
      [`${OLD}/news/a`, `308 ${WWW}/stories/1/`],
      [`${OLD}/news/b.php`, `308 ${WWW}/stories/2/`],
      [`${OLD}/news/b`, `308 ${WWW}/stories/3/`],
      [`${OLD}/news/c/`, `308 ${WWW}/stories/4/`],
      [`${CORPORATE}/stories/index.html`, `308 ${WWW}/stories/`],
      [`${CORPORATE}/lot.php?id=1`, `308 ${WWW}/lot.php?id=1`],
      [`${CORPORATE}/live_auctions/1.html`, `308 ${WWW}/auction/1/`],
      [`${CORPORATE}/about-us.html`, 'passed'],
    ])('%s: %s', async (url, expected) => {
      expect(outcome(await (await open(SITES))(url))).toBe(expected);
    });

    test.each([
      ['/lot.do', 'text/html,*/*', 503],
      ['/thumb.ashx', 'image/*', 'passed'],
      ['/_next/image', '*/*', 'passed'],
      ['/graphql', 'text/html', 'passed'],
    ])('under maintenance %s, asked for as %s: %s', async (path, Accept, expected) => {
      const ask = await open({ ...SITES, maintenance: 'full' });
      expect(outcome(await ask(WWW + path, { Accept }))).toBe(expected);
    });
  });

  describe('a redirect to a home page', () => {
    test.each([
      [`${OLD_FR}/?a`, english, `307 ${FR}/en/?a`],
      [`${OLD_FR}/index.html`, english, `307 ${FR}/en/`],
      [`${OLD_FR}/`, french, `308 ${FR}/`],
      [`${CORPORATE}/`, french, `307 ${WWW}/fr/`],
      [`${WWW}//`, french, `307 ${WWW}/fr/`],
    ])('%s with %o is one hop that no cache keeps: %s', async (url, headers, expected) => {
      const ask = await open(SITES);
      const reply = await ask(url, headers);
      expect(outcome(reply)).toBe(expected);
      expect(reply.headers).toMatchObject({
        'cache-control': 'no-store',
        vary: expect.stringContaining('Accept-Language'),
      });
      expect(outcome(await ask(reply.location, headers))).toBe('passed');
    });

    test('stays cacheable where the brand has one language', async () => {
      const reply = await (await open(SITES))(`${OLD}/`, french);
      expect([outcome(reply), reply.headers['cache-control']]).toEqual([`308 ${US}/`, undefined]);
    });
  });

  describe('under a base path', () => {
    const brands = { main: { baseUrl: `${WWW}/auctions` }, cars: { baseUrl: `${WWW}/cars` } };

    test.each([
      ['/', 'passed', 'passed'],
      ['/shop', 'passed', 'passed'],
      ['/auctions-guide', 'passed', 'passed'],
      ['/auctions', `307 ${WWW}/auctions/fr/`, `307 ${WWW}/auctions/fr/`],
      ['/auctions/', `307 ${WWW}/auctions/fr/`, 503],
      ['/auctions/FR/a', `308 ${WWW}/auctions/fr/a/`, `308 ${WWW}/auctions/fr/a/`],
      ['/auctions/api/lots/', 'passed', 'passed'],
      ['/auctions/_next/image', 'passed', 'passed'],
      ['/auctions/graphql', 'passed', 'passed'],
      ['/cars/', 'passed', 503],
      ['/cars/api/lots', 'passed', 'passed'],
      ['/auctions/_shell/header', 200, 200],
      ['/_shell/header', 200, 200],
      ['/auctions/logout/', `303 ${WWW}/auctions/`, `303 ${WWW}/auctions/`],
      ['/logout/', `303 ${WWW}/auctions/`, `303 ${WWW}/auctions/`],
      ['/logout', `308 ${WWW}/logout/`, `308 ${WWW}/logout/`],
    ])('%s: %s, and under maintenance %s', async (path, ...expected) => {
      for (const [index, maintenance] of ['off', 'full'].entries()) {
        const ask = await open({ brands, maintenance, redirects: { passThrough: ['/graphql'] } });
        expect(outcome(await ask(WWW + path, french))).toBe(expected[index]);
      }
    });

    test('the home page varies by language, and its language menu works without script', async () => {
      const ask = await open({ brands });
      const { visit } = await ask(`${WWW}/auctions/`, { ...french, Referer: `${WWW}/auctions/fr/` });
      expect(visit.headers).toEqual({
        Vary: 'Accept-Language, Cookie, Sec-GPC',
        'Cache-Control': 'private, no-cache',
      });
      expect((await ask(`${WWW}/auctions/fr/a/`)).visit.headers).toEqual({ Vary: 'Cookie, Sec-GPC' });
    });
  });

  describe('an added locale', () => {
    const locales = { de: { tag: 'de-DE', name: 'Deutsch' } };
    const config = {
      ...SITES,
      locales,
      languages: ['en', 'de'],
      redirects: { ...SITES.redirects, legacyLocale: 'de' },
    };

    test.each([
      [`${WWW}/`, 'de-AT', `307 ${WWW}/de/`],
      [`${WWW}/`, 'fr', 'passed'],
      [`${WWW}/`, 'fr, de;q=0.5', `307 ${WWW}/de/`],
      [`${WWW}/DE/stories`, 'en', `308 ${WWW}/de/stories/`],
      [`${WWW}/jewelry`, 'en', `308 ${WWW}/de/departments/JWL/`],
      [`${OLD}/de/about`, 'en', `308 ${WWW}/de/about_us/`],
      [`${WWW}/de/logout/`, 'en', `303 ${WWW}/de/`],
    ])('%s in %s: %s', async (url, language, expected) => {
      expect(outcome(await (await open(config))(url, { 'Accept-Language': language }))).toBe(expected);
    });

    test('is known to visits, the head and fragments', async () => {
      const ask = await open(config);
      const { visit } = await ask(`${WWW}/de/a/`);
      expect([visit.locale, visit.head]).toEqual([
        'de',
        expect.stringContaining('og:locale" content="de_DE"'),
      ]);
      expect((await ask(`${WWW}/a/`)).visit.head).toMatch(/og:locale" content="en_[A-Z]{2}"/);
      expect((await ask(`${WWW}/_shell/footer?locale=de_DE`)).text).toContain('lang="de-DE"');
      expect((await ask(`${WWW}/_shell/footer?locale=it`)).text).toMatch(/^locale must be one of .*, de\.$/);
    });
  });

  describe.each(['Host', 'X-Forwarded-Host'])('behind a proxy that puts the public host in %s', (name) => {
    const INSIDE = 'http://localhost:3000';

    test.each([
      ['www.example.com', '/stories', `308 ${WWW}/stories/`],
      ['WWW.example.com:443', '/', `307 ${WWW}/fr/`],
      ['affiliate.test', '/a', '308 https://affiliate.test/a/'],
      ['old.test', '/about', `308 ${WWW}/about_us/`],
      ['us.example.com', '/logout/', `303 ${US}/`],
      ['foreign.test', '/stories', '308 /stories/'],
      ['foreign.test/@www.example.com', '/stories', '308 /stories/'],
    ])('%s%s: %s', async (host, path, expected) => {
      const ask = await open(SITES);
      expect(outcome(await ask(INSIDE + path, { ...french, [name]: host }))).toBe(expected);
    });

    test.each([
      ['us.example.com', { brand: 'us', persona: 'logged-in' }],
      ['shop.example.com', { brand: 'main', persona: 'logged-in' }],
      ['foreign.test', { brand: 'main', persona: 'guest' }],
    ])('a visitor of %s with a login cookie is %o', async (host, expected) => {
      const ask = await open(SITES);
      expect((await ask(`${INSIDE}/a/`, { Cookie: 'access=e30.e30.x', [name]: host })).visit).toMatchObject(
        expected,
      );
    });
  });

  test("a visitor's X-Forwarded-Host changes nothing on a configured host, and a list gives its first", async () => {
    const ask = await open(SITES);
    expect(outcome(await ask(`${WWW}/about/`, { 'X-Forwarded-Host': 'old.test' }))).toBe('passed');
    const chain = { 'X-Forwarded-Host': 'us.example.com, edge.internal' };
    expect(outcome(await ask('http://app:3000/a', chain))).toBe(`308 ${US}/a/`);
  });
});
