import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHandler, renderHead, renderShell, resolveVisit } from '../../../src/server/index.js';
import { captures, CONFIG, FR, linksOf, US, WWW } from './support.js';

const PIECES = [
  ...['/', '/', '//', '\\', '..', '%', '%2F', '%0d%0a', '\t', '?', '#', '&', '@', 'é', '"', "'"],
  ...['/en', '/fr', '/nl-be', '/logout/', '/login/', '/jewelry', '/live_auctions/1', '/_shell/header'],
  ...['<marquee>', '"><marquee onstart="x">', '</script>', '//foreign.test', 'https://foreign.test'],
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''));
const path = text.map((rest) => `/${rest}`);
const requests = fc
  .record({
    origin: fc.constantFrom(WWW, FR, US, 'https://foreign.test', 'https://a"b;c.example.com', `${WWW}:8443`),
    path: fc.oneof(path, fc.constantFrom('/', '/_shell/header', '/_shell/footer', '/logout/', '/login/')),
    query: fc.record(
      { path, next: text, brand: fc.constantFrom('fr', 'main', '<marquee>') },
      { requiredKeys: [] },
    ),
    language: fc.constantFrom('fr', 'en', 'zh-TW,*;q=0', '<marquee>'),
    cookie: fc.constantFrom('', 'site-brand=fr', 'site-locale=//foreign.test', 'refresh=r; x=%'),
  })
  .map(({ origin, path, query, language, cookie }) => {
    const headers = {
      'Accept-Language': language,
      Cookie: cookie,
      'X-Forwarded-Host': 'foreign.test',
      Forwarded: 'host=foreign.test;proto=http',
    };
    return new Request(`${origin}${path}?${new URLSearchParams(query)}`, { headers });
  });

const HERE = 'https://here.test';
const OURS =
  /^https:\/\/(here\.test|(www|fr|us)\.example\.com|(www\.)?(instagram|facebook|x|pinterest|youtube)\.com)$/;

test.each([
  ['with base URLs', CONFIG],
  ['with no config', {}],
  ['under maintenance', { maintenance: 'full' }],
])('%s, no request brings markup, a foreign origin, a second 308 or a failure', async (_, config) => {
  const handle = createHandler(config);
  const page = (request) => {
    const visit = resolveVisit(request, config);
    return renderHead({}, visit) + Object.values(renderShell(visit)).join('');
  };
  await fc.assert(
    fc.asyncProperty(requests, async (request) => {
      const response = await handle(request);
      const location = response?.headers.get('location');
      const html = response ? await response.text() : page(request);
      const statuses = [undefined, 200, 303, 307, 308, 400, ...(config.maintenance ? [503] : [])];
      expect(statuses).toContain(response?.status);
      expect(html).not.toMatch(/<marquee|onstart="/);

      const sharing = captures(html, /og:url" content="(.*?)"/g);
      const origins = [location ?? '/', ...linksOf(html), ...sharing].map(
        (link) => new URL(link, HERE).origin,
      );
      expect(origins.filter((origin) => !OURS.test(origin))).toEqual([]);

      if (!location) return;
      const next = new URL(location, request.url);
      if (response.status !== 303) expect(next.search).toBe(new URL(request.url).search);
      expect((await handle(new Request(next, request)))?.status).not.toBe(308);
    }),
    { seed: 20_010_101, numRuns: 400 },
  );
});

const HEADERS = {
  'Accept-Language': ['fr', 'en'],
  Cookie: ['site-brand=us', 'site-brand=fr', 'site-locale=fr'],
  Referer: [`${WWW}/fr/`, `${WWW}/stories/`],
  'X-Forwarded-Host': ['www.example.com', 'fr.example.com', 'old.example.com'],
  'Sec-GPC': ['1'],
};

test('a reply that a shared cache may keep suits every request that its Vary lets the cache give it to', async () => {
  const config = {
    ...CONFIG,
    redirects: { rules: { '/start/': '/' }, sites: { us: { hosts: ['old.example.com'] } } },
  };
  const handle = createHandler(config);
  async function replyTo(url, headers) {
    const request = new Request(url, { headers });
    const response = await handle(request);
    const { headers: given, ...visit } = resolveVisit(request, config);
    const sent = response?.headers ?? new Headers(given);
    return { sent, shown: response ? [response.status, sent.get('Location')] : JSON.stringify(visit) };
  }
  const choices = Object.entries(HEADERS).map(([name, values]) => [name, fc.constantFrom(...values)]);
  const headers = fc.record(Object.fromEntries(choices), { requiredKeys: [] });
  const url = fc
    .tuple(
      fc.constantFrom(WWW, FR, 'http://internal'),
      fc.constantFrom('/', '/fr/', '/a/', '/a', '/start/', '/about/'),
    )
    .map((parts) => parts.join(''));

  await fc.assert(
    fc.asyncProperty(url, headers, headers, async (address, first, other) => {
      const { sent, shown } = await replyTo(address, first);
      if (/private|no-store/.test(sent.get('Cache-Control'))) return;
      const varied = (name) => sent.get('Vary')?.includes(name);
      const next = Object.keys(HEADERS).map((name) => [name, (varied(name) ? first : other)[name]]);
      expect(
        (
          await replyTo(
            address,
            next.filter(([, value]) => value),
          )
        ).shown,
      ).toEqual(shown);
    }),
    { seed: 20_010_101, numRuns: 1500 },
  );
});
