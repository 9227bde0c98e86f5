import { describe, expect, test } from 'vitest';
import { createHandler, prefetch, resolveVisit } from '../../../src/server/index.js';
import { CONFIG, FR, linksOf, upstream, US, WWW } from './support.js';

const asking = (config, options) => {
  const handle = createHandler(config, options);
  return (url, headers, method) => handle(new Request(url, { headers, method }));
};
const ask = asking(CONFIG);

describe('the language redirect', () => {
  const french = { 'Accept-Language': 'fr-CA' };

  test.each([
    [`${WWW}/?a=b`, french, `${WWW}/fr/?a=b`],
    [WWW, { ...french, Cookie: 'site-locale=zh-hk' }, `${WWW}/zh-hk/`],
    [FR, { 'Accept-Language': 'en_US' }, `${FR}/en/`],
    ['https://unknown.test', french, '/fr/'],
  ])('%s with %o leads to %s', async (url, headers, location) => {
    const response = await ask(url, headers);
    expect(response.status).toBe(307);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      location,
      'cache-control': 'no-store',
      vary: expect.stringContaining('Accept-Language, Cookie, Sec-GPC'),
    });
  });

  test.each([
    [WWW, { 'Accept-Language': 'fr;q=0, *' }],
    [WWW, { ...french, Cookie: 'site-locale=en' }],
    [`${WWW}/stories/`, french],
    [US, french],
    [FR, french],
    [FR, { 'Accept-Language': 'en', Referer: `${FR}/en/` }],
  ])('%s with %o is left to the site', async (url, headers) => {
    expect(await ask(url, headers)).toBeNull();
  });
});

describe('a request with a body', () => {
  const withRule = asking({ ...CONFIG, redirects: { rules: { '/old': '/new/' } } });

  test.each(['POST', 'PUT', 'PATCH', 'DELETE'])(
    'by %s meets the rules, and needs no final slash',
    async (method) => {
      expect(await withRule(`${WWW}/graphql`, {}, method)).toBeNull();
      expect((await withRule(`${WWW}/old`, {}, method)).status).toBe(308);
    },
  );

  test('logs out without the slash too', async () => {
    expect((await ask(`${WWW}/fr/logout`, {}, 'POST')).status).toBe(303);
  });
});

describe('fragments', () => {
  const path = '/_shell/header?brand=US&locale=nl_BE&path=/nl-be/stories/1/%3Fa=b';

  test('show the brand, locale and path of the query', async () => {
    const html = await (await ask(WWW + path)).text();
    expect(html).toContain(`<bh-header data-rendered brand="us" locale="nl-be" base-url="${US}"><template`);
    expect(html).toContain(`href="${US}/nl-be/stories/" aria-current="page"`);
    expect(linksOf(html)).toContain(`${US}/login/?next=%2Fnl-be%2Fstories%2F1%2F%3Fa%3Db`);
    expect(await (await ask(`${WWW}/_shell/footer?brand=fr`)).text()).toMatch(/^<bh-footer [^>]*locale="fr"/);
  });

  test('may be sticky, or an overlay', async () => {
    expect(await (await ask(`${WWW}/_shell/header?sticky=hide&overlay`)).text()).toMatch(
      /^<bh-header [^>]* sticky="hide" overlay>/,
    );
    expect((await ask(`${WWW}/_shell/header?sticky=always`)).status).toBe(400);
  });

  test('depend on the query alone, and are cached and revalidated', async () => {
    const first = await ask(WWW + path);
    const personal = { Cookie: 'access=a; site-brand=fr', 'Accept-Language': 'zh' };
    expect(await (await ask(`https://other.test${path}`, personal)).text()).toBe(await first.text());
    expect(first.headers.get('cache-control')).toMatch(/^public, max-age=300/);
    const held = { 'If-None-Match': `"other", W/${first.headers.get('etag')}` };
    expect((await ask(WWW + path, held)).status).toBe(304);
    expect((await ask(`${WWW}/_shell/header`, held)).status).toBe(200);
    expect(await (await ask(WWW + path, {}, 'HEAD')).text()).toBe('');
    expect((await ask(WWW + path, {}, 'POST')).status).toBe(405);
  });

  test('a repeated one is the same, and no other query gets it', async () => {
    const queries = ['', 'brand=us', 'locale=fr', 'path=/stories/', 'variant=Simple'];
    const load = () =>
      Promise.all(queries.map(async (query) => (await ask(`${WWW}/_shell/header?${query}`)).text()));
    const first = await load();
    expect(new Set(first).size).toBe(queries.length);
    expect(first.at(-1)).toMatch(/^<bh-header [^>]*variant="simple"/);
    expect(await load()).toEqual(first);
  });

  test.each([
    ['brand=<b>', /^brand must be one of main, us,[^<]*$/],
    ['locale=<b>', /^locale must be one of en, fr,[^<]*$/],
    ['variant=<b>', /^variant must be simple, or left out.$/],
    ['path=https://other.test/', /^path must start with a slash.$/],
  ])('refuse %s', async (query, reason) => {
    const response = await ask(`${WWW}/_shell/header?${query}`);
    expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(reason)]);
  });
});

describe('/logout/', () => {
  const config = { ...CONFIG, endpoints: { platformLogout: 'https://bidding.example.com/logout' } };
  const Cookie = 'access=a; refresh=r; platform=p';

  test('tells the API and the platform, then deletes the cookies even though both refuse', async () => {
    const { fetch, requests } = upstream({});
    const response = await asking(config, { fetch })(`${WWW}/nl-be/logout/`, { Cookie });
    expect([response.status, response.headers.get('location')]).toEqual([303, `${WWW}/nl-be/`]);
    expect(response.headers.getSetCookie()).toEqual(
      expect.arrayContaining([
        'access=; Max-Age=0; Path=/; SameSite=Lax; Secure',
        'refresh=; Max-Age=0; Path=/; SameSite=Lax; Domain=example.com; Secure',
      ]),
    );
    const [api, platform] = requests;
    expect([api.url, api.headers.get('authorization')]).toEqual([`${WWW}/api/auth/logout/`, 'Bearer a']);
    expect([platform.method, platform.url]).toEqual(['POST', config.endpoints.platformLogout]);
    expect(Object.fromEntries(platform.headers)).toEqual({
      cookie: 'platform=p',
      'content-type': expect.stringMatching(/^multipart\/form-data; boundary=/),
    });
  });

  test.each([
    { endpoints: { platformLogout: '/platform/' } },
    { ...config, cookies: { domain: 'example.com' } },
  ])('gives the platform the tokens where a browser would: %j', async (settings) => {
    const { fetch, requests } = upstream({});
    await asking({ ...CONFIG, ...settings }, { fetch })(`${WWW}/logout/`, { Cookie });
    expect(requests[1].headers.get('cookie')).toBe(Cookie);
  });

  test('refreshes first where only the refresh cookie is left, also under a base URL’s path', async () => {
    const access = `e30.${Buffer.from('{"exp":1}').toString('base64url')}.x`;
    const { fetch, requests } = upstream({ '/api/token/refresh/': { access } });
    const inShop = { apiBase: WWW, webApiBase: WWW, brands: { main: { baseUrl: `${WWW}/shop` } } };
    const response = await asking(inShop, { fetch })(`${WWW}/shop/fr/logout/`, { Cookie: 'refresh=r' });
    expect(response.headers.get('location')).toBe(`${WWW}/shop/fr/`);
    expect(await requests[0].json()).toEqual({ refresh: 'r' });
    expect(requests[1].headers.get('authorization')).toBe(`Bearer ${access}`);
  });

  test('does nothing for a prefetch, a HEAD or a partner’s host', async () => {
    const { fetch, requests } = upstream({});
    const askHere = asking(config, { fetch });
    expect((await askHere(`${WWW}/logout/`, { Cookie, 'Sec-Purpose': 'prefetch' })).status).toBe(403);
    expect((await askHere(`${WWW}/logout/`, { Cookie }, 'HEAD')).status).toBe(405);
    expect(await askHere('https://partner.test/logout/', { Cookie })).toBeNull();
    expect(requests).toEqual([]);
  });
});

describe('full maintenance', () => {
  const askClosed = asking({ ...CONFIG, maintenance: 'full' });

  test.each([
    ['/', 503],
    ['/old/page.php', 503],
    ['/_shell/header', 200],
    ['/logout/', 303],
    ['/jewelry', 308],
    ['/robots.txt', undefined],
    ['/api/report.php', undefined],
  ])('%s answers %s', async (path, status) => {
    expect((await askClosed(WWW + path))?.status).toBe(status);
  });

  test('the page has the notice, says when to retry, and is not cached', async () => {
    const response = await askClosed(`${WWW}/fr/`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'retry-after': '300',
      'cache-control': 'no-store',
    });
    expect(await response.text()).toMatch(/<html lang="fr-FR" dir="ltr">.*<h1>.*Notre site est fermé/s);
  });

  test('the answer to a form comes back to the home page, and does not send the form again', async () => {
    const response = await askClosed(`${WWW}/fr/bid/`, {}, 'POST');
    expect(response.headers.get('refresh')).toBe(`300; url=${WWW}/fr/`);
    expect(await response.text()).toContain(`data-next="${WWW}/fr/"`);
  });

  test("the config's texts stay text", async () => {
    const brands = { main: { name: 'A <b> & C' } };
    const messages = { en: { unavailable: '</title><b>', maintenanceFull: '<b>' } };
    const response = await asking({ brands, messages, maintenance: 'full' })(WWW);
    expect(await response.text()).not.toContain('<b>');
  });

  test.each([
    ['full', undefined, 503],
    ['partial', undefined, undefined],
    ['full', 'off', undefined],
  ])('the flag %s, with the config at %s, gives %s for one call', async (value, maintenance, status) => {
    const { fetch, requests } = upstream({ '/sdk/': { 'maintenance-mode': { value } } });
    const config = { ...CONFIG, maintenance, flags: { clientId: 'env', baseUrl: WWW } };
    const [request, options] = [new Request(WWW), { fetch, timeout: 20_000 }];
    expect((await createHandler(config, options)(request))?.status).toBe(status);
    expect((await prefetch(resolveVisit(request, config), options)).maintenance).toBe(maintenance ?? value);
    expect(requests).toHaveLength(1);
  });
});
