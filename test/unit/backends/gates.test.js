import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createBackend } from '../../../demo/backend/index.js';
import { ORIGIN, replyOf, startBackend, statusOf } from './client.js';

const PARTNER = 'https://partner.example';
const ALLOW_ORIGIN = 'Access-Control-Allow-Origin';

async function preflight(url, Origin, asked = 'content-type') {
  const headers = {
    Origin,
    'Access-Control-Request-Method': 'POST',
    'Access-Control-Request-Headers': asked,
  };
  return (await startBackend().request(url, { method: 'OPTIONS', headers })).headers;
}

test.each([
  [ORIGIN, 'http://us.bh.localhost:4173', true],
  ['http://127.0.0.1:4173', 'http://127.0.0.1:4173', true],
  [ORIGIN, 'http://localhost:3000', true],
  [ORIGIN, 'http://127.0.0.1.example', false],
  [ORIGIN, 'http://us.bh.localhost.example:4173', false],
  [ORIGIN, 'null', false],
])('account calls to %s from %s: allowed is %s', async (api, origin, allowed) => {
  for (const path of ['token/', 'v2/client/token/', 'account/register/', 'auth/logout/', 'session/']) {
    expect((await preflight(`${api}/api/${path}`, origin)).get(ALLOW_ORIGIN)).toBe(allowed ? origin : null);
  }
});

test('own pages may send tokens and trace headers, and read the date of a refusal', async () => {
  const allowed = (await preflight('/api/auth/logout/', ORIGIN)).get('Access-Control-Allow-Headers');
  expect(allowed.split(',')).toEqual(expect.arrayContaining(['Authorization', 'sentry-trace', 'baggage']));
  const { status, headers } = await startBackend().get('/api/auth/logout/', { Origin: ORIGIN });
  expect([status, headers.get(ALLOW_ORIGIN)]).toEqual([401, ORIGIN]);
  expect(headers.get('Access-Control-Expose-Headers')).toContain('Date');
  expect(headers.get('Cache-Control')).toBe('no-store');
});

test.each(['geoip/v1/currency-rates/', 'geoip/v1/region/', 'marketing/signup/', 'errors/api/1/envelope/'])(
  'any page may call %s, without credentials',
  async (path) => {
    const headers = await preflight(`/api/${path}`, PARTNER);
    expect([headers.get(ALLOW_ORIGIN), headers.get('Access-Control-Allow-Credentials')]).toEqual(['*', null]);
  },
);

test("the flag service allows the SDK's method and headers", async () => {
  const headers = await preflight('/api/flags/sdk/evalx/demo/context', PARTNER, 'x-launchdarkly-user-agent');
  expect(headers.get('Access-Control-Allow-Methods')).toContain('REPORT');
  expect(headers.get('Access-Control-Allow-Headers')).toBe('x-launchdarkly-user-agent');
});

test('another site can neither write to the console nor read it', async () => {
  const api = startBackend();
  const flip = (Origin) =>
    statusOf(api.post('/api/console/flags/maintenance-mode', { value: 'full' }, { Origin }));
  expect(await flip(PARTNER)).toBe(403);
  expect((await api.state()).flags[0].value).toBe('off');
  expect((await api.get('/api/console/state', { Origin: PARTNER })).headers.has(ALLOW_ORIGIN)).toBe(false);
  expect(await flip(ORIGIN)).toBe(200);
});

test.each([
  ['application/json', '{"email":', 400, /not valid JSON/],
  ['application/json', 'null', 400, /JSON object/],
  ['text/plain', '{}', 415, /application\/json/],
  ['application/json', `"${'x'.repeat(20_000)}"`, 413, /16 KB/],
])('bad body %# is refused with a reason', async (type, body, status, reason) => {
  const init = { method: 'POST', headers: { 'Content-Type': type }, body };
  expect(await replyOf(startBackend().request('/api/token/', init))).toEqual([
    status,
    { detail: expect.stringMatching(reason) },
  ]);
});

test("mounted at the root, it leaves the host's pages alone and keeps its own refusals", async () => {
  const host = new Hono()
    .route('/', createBackend().app)
    .get('/stories/', (c) => c.text('Stories'))
    .onError((error, c) => c.text('Broken', 500));
  const page = await host.request('/stories/');
  expect([await page.text(), page.headers.get('Cache-Control')]).toEqual(['Stories', null]);
  expect(await statusOf(host.request('/api/account/bids/'))).toBe(401);
});
