import { describe, expect, test } from 'vitest';
import { createRedirectExplainer, createRedirects } from '../../../src/server/redirects/engine.js';
import { demoConfig, origin, WWW } from './demo-config.js';

const locator = (config) => {
  const explain = createRedirectExplainer(config);
  return (url) => explain(url)?.location;
};

describe.each([
  ['no brands', { redirects: { legacy: true } }],
  ["the demo's config", demoConfig()],
])('on an unknown host, with %s', (_, config) => {
  test.each([
    ['/stories?a=b', '/stories/?a=b'],
    ['/live_auctions/1/lot/2', '/auction/1/lot/2/'],
    ['/how_to_buy', '/nl-be/how-to-buy/'],
    ['//example.com/x', '/example.com/x/'],
    ['/\\example.com', '/example.com/'],
    ['/.//example.com/a.pdf', '/example.com/a.pdf'],
  ])('%s leads to the root-relative %s', (path, location) => {
    expect(locator(config)(`http://unknown.example${path}`)).toBe(location);
  });
});

test('the scheme and port come from the config, never from the request or its headers', () => {
  const redirect = createRedirects({ brands: { main: { baseUrl: 'https://www.example.com' } } });
  const headers = { 'x-forwarded-host': 'other.example', forwarded: 'host=other.example;proto=http' };
  const response = redirect(new Request('http://WWW.example.com.:8080/stories', { headers }));
  expect(response.headers.get('location')).toBe('https://www.example.com/stories/');
});

test("a clean-up stays on a brand's further host, and a rule leads to its base URL", () => {
  const locate = locator({
    brands: { main: { baseUrl: 'https://www.example.com', hosts: ['example.com'] } },
    redirects: { legacy: true },
  });
  expect(locate('http://example.com/stories')).toBe('https://example.com/stories/');
  expect(locate('http://example.com/live_auctions/1')).toBe('https://www.example.com/auction/1/');
});

test("the main site's paths do not apply to another brand", () => {
  expect(locator(demoConfig())(`${origin('cars.bh')}/department/MOT-CAR/`)).toBeUndefined();
});

test('brands on one name are told apart by port', () => {
  const locate = locator({
    brands: { main: { baseUrl: 'http://localhost:3000' }, cars: { baseUrl: 'http://localhost:3001' } },
    redirects: { legacy: true },
  });
  expect(locate('http://localhost:3000/cars')).toBe('http://localhost:3001/');
  expect(locate('http://localhost:3001/cars')).toBe('http://localhost:3001/cars/');
});

test('a brand may live under a path of the main site', () => {
  const locate = locator({
    brands: { cars: { baseUrl: `${WWW}/cars/` }, main: { baseUrl: WWW } },
    redirects: { legacy: true },
  });
  expect(locate(`${WWW}/department/MOT-CAR`)).toBe(`${WWW}/cars/`);
  expect(locate(`${WWW}/cars/`)).toBeUndefined();
});

test("the main site's rules apply under its base URL's path", () => {
  const locate = locator(demoConfig({ brands: { main: { baseUrl: `${WWW}/site/` } } }));
  expect(locate(`${WWW}/site/fr/jewelry`)).toBe(`${WWW}/site/fr/departments/JWL/`);
  expect(locate(`${origin('corporate.bh')}/live_auctions/1`)).toBe(`${WWW}/site/auction/1/`);
  expect(locate(`${WWW}/jewelry/`)).toBeUndefined();
  expect(locate(`${WWW}/site/api/token`)).toBeUndefined();
});

describe("a site on a brand's host", () => {
  const US = origin('us.bh');

  test('forwards all but its own sections', () => {
    const { sites } = demoConfig().redirects;
    const locate = locator(demoConfig({ sites: { ...sites, regional: { hosts: ['us.bh.localhost'] } } }));
    expect(locate(`${US}/stories/`)).toBe(`${WWW}/stories/`);
    expect(locate(`${origin('old-us')}/selling`)).toBe(`${US}/sell/`);
    expect(locate(`${origin('old-us')}/`)).toBe(`${WWW}/`);
  });

  test("leaves the brand's own pages alone, if it is an old site", () => {
    const locate = locator(demoConfig({ sites: { us: { hosts: ['us.bh.localhost'] } } }));
    expect(locate(`${US}/about`)).toBe(`${WWW}/about_us/`);
    expect(locate(`${US}/selling`)).toBe(`${US}/sell/`);
    expect(locate(`${US}/stories/`)).toBeUndefined();
  });
});

describe('a target brand without a base URL', () => {
  test('leaves the cars pages on the main site', () => {
    const locate = locator({});
    expect(locate(`${WWW}/cars`)).toBe('/cars/');
    expect(locate(`${WWW}/cars/`)).toBeUndefined();
    expect(locate(`${WWW}/department/MOT-CAR/`)).toBeUndefined();
  });

  test('is replaced by the main site for an old site', () => {
    expect(locator(demoConfig({ brands: { us: {} } }))(`${origin('old-us')}/selling`)).toBe(`${WWW}/sell/`);
  });

  test('forwards nothing, if it is the main brand', () => {
    const locate = locator({ redirects: demoConfig().redirects });
    expect(locate(`${origin('corporate.bh')}/stories`)).toBe('/stories/');
    expect(locate(`${origin('corporate.bh')}/stories/`)).toBeUndefined();
    expect(locate(`${origin('old-us')}/services/`)).toBeUndefined();
  });
});
