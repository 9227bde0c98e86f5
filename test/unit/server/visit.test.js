import { beforeEach, describe, expect, test, vi } from 'vitest';
import { prefetch, renderShell, resolveVisit } from '../../../src/server/index.js';
import { captures, CONFIG, consentCookie, FR, upstream, US, visitTo, WWW } from './support.js';

describe('resolveVisit', () => {
  test.each([
    [WWW, {}, { brand: 'main', locale: 'en', persona: 'guest', maintenance: 'off' }],
    [FR, {}, { brand: 'fr', locale: 'fr' }],
    ['https://affiliate.test', {}, { brand: 'us' }],
    ['https://unknown.test', { Cookie: 'access=theirs' }, { brand: 'main', persona: 'guest' }],
    [WWW, { Cookie: 'site-brand=US; access=a' }, { brand: 'us', persona: 'logged-in' }],
    [US, { Cookie: 'site-brand=cars-online' }, { brand: 'us' }],
    [`${FR}/zh-HK/a/`, { Cookie: 'site-locale=en' }, { locale: 'zh-hk', preferredLocale: 'zh-hk' }],
    [`${WWW}/a/`, { 'Accept-Language': 'de, zh-TW;q=0.5' }, { locale: 'en', preferredLocale: 'zh-hk' }],
    [`${WWW}/login/?next=%2Fnl-be%2Fa%2F`, {}, { locale: 'nl-be' }],
    [`${FR}/login/?next=${WWW}/en/`, {}, { locale: 'en' }],
    [`${WWW}/a/?next=/fr/`, {}, { locale: 'en' }],
    [WWW, { Cookie: 'x=%E0%A4%A; session_id=s' }, { persona: 'known' }],
    [WWW, { Cookie: 'OptanonConsent=groups=C00' }, { consent: { C0001: true, C0002: false } }],
    [WWW, { Cookie: consentCookie(2, 4) }, { consent: { C0002: true, C0003: false, C0004: true } }],
    [WWW, { Cookie: consentCookie(2, 4), 'Sec-GPC': '1' }, { consent: { C0002: true, C0004: false } }],
  ])('%s with %o is %o', (url, headers, expected) => {
    expect(visitTo(url, headers)).toMatchObject(expected);
  });

  test('the config outranks the cookie and the path, and may rename cookies', () => {
    const config = { brand: 'cars', locale: 'fr', cookies: { names: { access: 'jwt' } } };
    expect(visitTo(`${WWW}/zh-cn/`, { Cookie: 'site-brand=us; jwt=e30.e30.x' }, config)).toMatchObject({
      brand: 'cars',
      locale: 'fr',
      persona: 'logged-in',
    });
  });

  test('a config is read once, and its redirect tables never', () => {
    const brands = vi.fn(() => CONFIG.brands);
    const sites = vi.fn();
    const getter = (name, get) => Object.defineProperty({}, name, { get, enumerable: true });
    const config = Object.assign(getter('brands', brands), { redirects: getter('sites', sites) });
    expect([WWW, US, FR].map((url) => visitTo(url, {}, config).brand)).toEqual(['main', 'us', 'fr']);
    expect([brands.mock.calls.length, sites.mock.calls.length]).toEqual([1, 0]);
  });

  test('a missing config or a made-up visit gets a clear error', () => {
    expect(() => resolveVisit(new Request(WWW))).toThrow('the config must be an object');
    expect(() => renderShell({ brand: 'main' })).toThrow('expected a visit from resolveVisit');
  });
});

describe('prefetch', () => {
  // Each config has its own cache of flags.
  let config;
  beforeEach(() => {
    config = { ...CONFIG, flags: { clientId: 'env', baseUrl: 'https://flags.example.com' } };
  });
  const USER = { customerId: 7, firstName: '</script><!--' };
  const REPLIES = {
    '/api/v2/client/token/': USER,
    '/sdk/evalx/env/contexts/': { notice: { value: true }, old: { value: 1, deleted: true } },
    '/api/geoip/v1/region/': { country: { currency: { iso_code: 'EUR' }, locale: 'nl_BE' } },
  };
  const contextOf = ({ url }) => JSON.parse(Buffer.from(url.split('/').pop(), 'base64url'));

  test('with regions, `consent` has the defaults of the page’s region or the address’s, which the page is handed', async () => {
    const consent = { regions: { US: 'opt-out' } };
    const Cookie = 'OptanonConsent=groups=C0002:1; currencyConfig={"userRegionCurrency":"GBP"}';
    const known = visitTo(WWW, { 'Sec-GPC': '1' }, { consent: { ...consent, region: 'us-ca' } });
    expect(known.consent).toEqual({ C0001: true, C0002: true, C0003: true, C0004: false });

    const visit = visitTo(WWW, { Cookie }, { ...CONFIG, consent });
    expect(visit.consent.C0002).toBe(false);
    const { fetch } = upstream({ '/api/geoip/v1/region/': { country: { iso_code: 'US' } } });
    await prefetch(visit, { fetch, ip: '192.0.2.1', timeout: 20_000 });
    expect(visit.consent.C0002).toBe(true);
    expect(renderShell(visit).header).toContain('"regionCode":"US"');
  });

  test('hands the user, flags and region to the page, and marks the reply private', async () => {
    const { fetch, requests } = upstream(REPLIES);
    const options = { fetch, ip: '2001:db8::1', timeout: 20_000 };
    const visit = await prefetch(visitTo(WWW, { Cookie: 'access=token' }, config), options);
    const expected = { user: USER, flags: { notice: true }, region: { currency: 'EUR', locale: 'nl-BE' } };
    expect(visit).toMatchObject({ ...expected, headers: { 'Cache-Control': 'private, no-cache' } });
    const [state] = captures(renderShell(visit).header, /data-bh-state>([^<]*)<\/script>$/g);
    expect(JSON.parse(state)).toMatchObject({ ...expected, tokenFingerprint: expect.any(Number) });

    const [user, region, flags] = requests;
    expect([await user.json(), user.headers.has('Authorization')]).toEqual([{ token: 'token' }, false]);
    expect(region.url).toBe(`${WWW}/api/geoip/v1/region/?ip=2001%3Adb8%3A%3A1`);
    expect(contextOf(flags)).toEqual({
      kind: 'multi',
      user: { key: '7', flagId: '1' },
      visitor: { key: '1', anonymous: true },
    });
  });

  test.each([
    ['flag_id=42', '1'],
    [`flag_id=42; ${consentCookie(2)}`, '42'],
    [`flag_id=x; ${consentCookie(2)}`, '1'],
  ])('with the cookies %s the flag key is %s, and nothing else is called', async (Cookie, key) => {
    const { fetch, requests } = upstream(REPLIES);
    await prefetch(visitTo(WWW, { Cookie }, config), { fetch });
    expect(requests.map(contextOf)).toEqual([{ kind: 'user', key, anonymous: true, flagId: key }]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('down'))],
    ['answers 401', () => new Response('{"customerId":1}', { status: 401 })],
    ['answers HTML', () => new Response('<html>')],
    ['answers a wrong shape', () => Response.json({ detail: 'no' })],
    ['never answers', () => new Promise(() => undefined)],
    ['never ends its body', () => new Response(new ReadableStream())],
  ])('an upstream that %s adds nothing', async (_, fetch) => {
    for (const Cookie of ['access=a', '']) {
      const visit = await prefetch(visitTo(WWW, { Cookie }, config), { fetch, ip: '192.0.2.1', timeout: 20 });
      expect(renderShell(visit).header).toMatch(/<\/bh-header>$/);
    }
  });

  test('makes no call where only the Host header could say where to, or where the answer is known', async () => {
    const { fetch, requests } = upstream(REPLIES);
    const options = { fetch, ip: '192.0.2.1' };
    await prefetch(visitTo('https://other.test', { Cookie: 'access=a' }, {}), options);
    await prefetch(visitTo(WWW, { Cookie: 'currencyConfig={"userRegionCurrency":"USD"}' }), options);
    expect(requests).toEqual([]);
  });

  test('refuses a bad deadline', async () => {
    await expect(prefetch(visitTo(WWW), { timeout: '5s' })).rejects.toThrow('timeout must be a positive');
  });
});
