import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedirects } from '../../../src/server/redirects/index.js';
import { demoConfig, origin, PORT, WWW } from './demo-config.js';

const COLLECTION = 'https://collection.example';
const NAMES = [
  'www.bh',
  'us.bh',
  'fr.bh',
  'cars.bh',
  'old-us',
  'old-fr',
  'old-be',
  'corporate.bh',
  'regional.bh',
];
const ORIGINS = [...NAMES.map(origin), COLLECTION];

// Random text alone would hardly ever reach a rule.
const STARTS = `live_auctions/26001 online_auctions/26500 live_auctions/1/lot live_auctions/1/preview_lot auction
  auction/26002 cars department/MOT-CAR jewelry departments departments/motor-cars specialist specialists
  how_to_buy news selling services legal calendar results contact sell about-us api _shell .well-known`;
const WORDS = 'constructor __proto__ . .. %2e % %2F %5C \\ a.pdf j.r.ellis .a jewelry fr é 26500 example.com';

const words = (list) => fc.constantFrom(...list.split(/\s+/));
const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
const path = fc
  .tuple(
    fc.constantFrom('', '', '/', '/fr', '/NL-BE'),
    fc.oneof({ arbitrary: words(STARTS), weight: 3 }, text),
    fc.array(fc.oneof(words(WORDS), text, fc.constant('')), { maxLength: 3 }),
  )
  .map(([prefix, start, rest]) => [prefix, start, ...rest].join('/'));
const host = fc.oneof(
  { arbitrary: fc.constantFrom(...NAMES).map((name) => `${name}.localhost`), weight: 3 },
  fc.domain(),
  fc.ipV4(),
);
const url = fc
  .tuple(
    fc.constantFrom('http', 'https'),
    host,
    fc.constantFrom('', `:${PORT}`, ':81'),
    path,
    fc.oneof(text, fc.webQueryParameters()),
  )
  .map(([scheme, name, port, pathname, query]) => `${scheme}://${name}${port}${pathname}?${query}`);

test.each([
  ["the demo's config", demoConfig()],
  ['an empty config', {}],
  ['no base URLs', { redirects: demoConfig().redirects }],
  [
    'a main site under a path',
    demoConfig({ brands: { main: { baseUrl: `${WWW}/news` }, cars: {}, us: {} } }),
  ],
  [
    "sites on brands' hosts",
    demoConfig({
      sites: { us: { hosts: ['us.bh.localhost'] }, corporate: { hosts: ['cars.bh.localhost'] } },
    }),
  ],
])('with %s, any URL takes one hop at most, to a configured host, with its query', (_, config) => {
  const redirect = createRedirects(config);
  let redirected = 0;
  fc.assert(
    fc.property(url, (address) => {
      const request = new Request(address);
      const response = redirect(request);
      if (!response) return;
      redirected += 1;
      expect([307, 308]).toContain(response.status);

      const location = response.headers.get('location');
      const [from, to] = [new URL(request.url), new URL(location, request.url)];
      expect(location).toMatch(/^(https?:\/\/|\/(?![/\\]))[!-~]*$/);
      expect(location.startsWith('/') ? [from.origin] : ORIGINS).toContain(to.origin);
      expect(to.search.replace(/^\?(countries=(France|Belgium)(&|$))?/, '')).toBe(from.search.slice(1));
      if (to.origin !== COLLECTION) expect(redirect(new Request(to))).toBeNull();
    }),
    { seed: 308, numRuns: Number(process.env.RUNS ?? 3000) },
  );
  expect(redirected).toBeGreaterThan(1000);
});
