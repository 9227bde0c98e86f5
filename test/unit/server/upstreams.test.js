import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createHandler, prefetch, resolveVisit, snapshotOf } from '../../../src/server/index.js';
import { onEachRuntime } from './runtimes.js';
import { CONFIG, consentCookie, WWW } from './support.js';

const FLAGS = { clientId: 'env', baseUrl: 'https://flags.example.com' };
const FLAGGED = { ...CONFIG, flags: FLAGS };
const PAGE = `${WWW}/a/`;
const PREFETCHED = { 'X-Prefetch': 'true' };
const withFlagId = (id) => ({ Cookie: `flag_id=${id}; ${consentCookie(2)}` });
const never = () => new Promise(() => undefined);

/** A flag service whose `answer` a test may change. */
function flagService(mode) {
  const service = {
    calls: [],
    set: (value) =>
      (service.answer = () => Response.json({ 'maintenance-mode': { value, variation: 1, version: 7 } })),
    async upstream(request) {
      service.calls.push({ method: request.method, url: request.url, body: await request.text() });
      return service.answer();
    },
  };
  service.set(mode);
  return service;
}

test('a hash function signs each context, and its failure fails no page', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const service = flagService('off');
  const hash = async ({ key }) => (key === '4' ? Promise.reject(new Error('No secret')) : `of-${key}`);
  const config = { ...CONFIG, flags: { ...FLAGS, hash } };
  const visits = [];
  for (const id of [2, 3, 4]) {
    const visit = resolveVisit(new Request(PAGE, { headers: withFlagId(id) }), config);
    visits.push(await prefetch(visit, { fetch: service.upstream, timeout: 20_000 }));
  }
  expect(service.calls.map(({ url }) => new URL(url).search)).toEqual(['?h=of-2', '?h=of-3']);
  expect(visits.map(({ flags }) => !!flags)).toEqual([true, true, false]);
  expect(snapshotOf(visits[0]).config.flags).toEqual(FLAGS);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('config.flags.hash threw')]]);
});

onEachRuntime(({ open, skipTime }) => {
  describe('the flag service', () => {
    test('gets one call for 50 guests at once', async () => {
      const service = flagService('partial');
      const ask = await open(FLAGGED, service);
      const replies = await Promise.all(Array.from({ length: 50 }, () => ask(PAGE, PREFETCHED)));
      expect(replies.map(({ visit }) => visit.maintenance)).toEqual(Array(50).fill('partial'));
      expect(service.calls).toHaveLength(1);
    });

    test('is asked once for the mode, whatever flag id a visitor has, and then once for each context', async () => {
      const service = flagService('off');
      const ask = await open(FLAGGED, service);
      await Promise.all([2, 3, 4].map((id) => ask(PAGE, withFlagId(id))));
      expect(service.calls).toHaveLength(1);
      const replies = await Promise.all(
        [2, 3, 2].map((id) => ask(PAGE, { ...withFlagId(id), ...PREFETCHED })),
      );
      expect(replies.map(({ visit }) => visit.flagDetails.flagId)).toEqual(['2', '3', '2']);
      expect(replies[0].visit.flagDetails.byKey).toEqual({
        'maintenance-mode': { variation: 1, version: 7 },
      });
      expect(service.calls).toHaveLength(3);
    });

    test('closes and opens the site 4 s after a change', async () => {
      const service = flagService('off');
      const ask = await open(FLAGGED, service);
      for (const [mode, status] of [
        ['off', 'passed'],
        ['full', 503],
        ['off', 'passed'],
      ]) {
        service.set(mode);
        await skipTime(4000);
        expect((await ask(PAGE)).status).toBe(status);
      }
    });

    test.each([
      ['hangs', never],
      ['fails', () => new Response(null, { status: 500 })],
      ['answers HTML', () => new Response('<html>')],
    ])('that %s leaves the last known mode, until it recovers', async (_, answer) => {
      const service = flagService('full');
      const ask = await open(FLAGGED, { ...service, timeout: 100 });
      await expect.poll(async () => (await ask(PAGE)).status, { timeout: 20_000 }).toBe(503);
      service.answer = answer;
      await skipTime(3_600_000);
      for (const headers of [{}, withFlagId(42), { Cookie: 'access=a' }]) {
        expect((await ask(PAGE, headers)).status).toBe(503);
      }
      service.set('off');
      await skipTime(4000);
      await expect.poll(async () => (await ask(PAGE)).status, { timeout: 20_000 }).toBe('passed');
    });

    test("that fails keeps the banner of partial maintenance, and not a visitor's old flags", async () => {
      const service = flagService('partial');
      const ask = await open(FLAGGED, service);
      const headers = { ...withFlagId(42), ...PREFETCHED };
      expect((await ask(PAGE, headers)).visit.flags).toEqual({ 'maintenance-mode': 'partial' });
      service.answer = () => new Response(null, { status: 500 });
      await skipTime(10_000);
      const { visit } = await ask(PAGE, headers);
      expect([visit.maintenance, visit.flags]).toEqual(['partial', undefined]);
      expect(visit.header).toContain('technical problems');
    });

    test('is called as useReport, withReasons and hash say', async () => {
      const service = flagService('off');
      const flags = { ...FLAGS, useReport: true, withReasons: true, hash: 'a1' };
      await (
        await open({ ...CONFIG, flags }, service)
      )(PAGE);
      expect(service.calls).toEqual([
        {
          method: 'REPORT',
          url: `${FLAGS.baseUrl}/sdk/evalx/env/context?h=a1&withReasons=true`,
          body: JSON.stringify({ kind: 'user', key: '1', anonymous: true, flagId: '1' }),
        },
      ]);
    });
  });

  test('with every upstream hanging, each page is still served', async () => {
    const ask = await open(FLAGGED, { upstream: never, timeout: 50 });
    for (const headers of [{}, {}, withFlagId(42), { Cookie: 'access=a' }]) {
      expect((await ask(PAGE, { ...headers, ...PREFETCHED })).visit.maintenance).toBe('off');
    }
  });

  test.each([
    [256 * 1024, 7],
    [256 * 1024 + 1, undefined],
    [3_000_000, undefined],
  ])('a user reply of %i bytes gives the customer %s', async (bytes, id) => {
    const upstream = () => new Response(`${'{"customerId":7,"note":"'.padEnd(bytes - 2, 'x')}"}`);
    const { visit } = await (await open(CONFIG, { upstream }))(PAGE, { Cookie: 'access=a', ...PREFETCHED });
    expect([visit.user?.customerId, visit.header.includes('xxx')]).toEqual([id, !!id]);
  });
});

describe('by the clock', () => {
  function page(fetch) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const config = { ...FLAGGED };
    const handle = createHandler(config, { fetch });
    return async (headers) => {
      const request = new Request(PAGE, { headers });
      return (await handle(request)) ?? prefetch(resolveVisit(request, config), { fetch, ip: '192.0.2.1' });
    };
  }
  const flagCalls = (fetch) => fetch.mock.calls.filter(([{ url }]) => url.includes('/sdk/'));

  test.each([
    ['answers', () => Response.json({})],
    ['fails', () => Promise.reject(new Error('down'))],
    ['hangs', never],
  ])("1,000 guests' pages in 10 s make 3 calls to a service that %s", async (_, answer) => {
    const fetch = vi.fn(answer);
    const load = page(fetch);
    const pages = [];
    for (let guest = 0; guest < 1000; guest += 1) {
      pages.push(load());
      await vi.advanceTimersByTimeAsync(10);
    }
    await vi.runAllTimersAsync();
    await Promise.all(pages);
    expect(flagCalls(fetch)).toHaveLength(3);
  });

  test.each([{}, withFlagId(42), { Cookie: 'access=a' }])(
    'with every upstream hanging, a page with %o waits one deadline',
    async (headers) => {
      const load = page(never);
      const start = Date.now();
      const waited = load(headers).then(() => Date.now() - start);
      await vi.runAllTimersAsync();
      expect(await waited).toBe(300);
    },
  );

  test('a reply that misses the deadline still closes the pages that follow', async () => {
    const reply = () => Response.json({ 'maintenance-mode': { value: 'full' } });
    const load = page(() => new Promise((resolve) => setTimeout(() => resolve(reply()), 1000)));
    const first = load();
    await vi.advanceTimersByTimeAsync(2000);
    expect((await first).maintenance).toBe('off');
    await expect.poll(async () => (await load()).status).toBe(503);
  });
});

test("a change to one visit's flags reaches no other visit", async () => {
  const [config, options] = [
    { ...FLAGGED },
    { fetch: () => Response.json({ a: { value: [1] } }), timeout: 20_000 },
  ];
  const load = () => prefetch(resolveVisit(new Request(PAGE), config), options);
  (await load()).flags.a.push(2);
  expect((await load()).flags).toEqual({ a: [1] });
});
