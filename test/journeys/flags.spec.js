import { prefetch, renderShell, resolveVisit } from 'bh-shell/server';
import { recipe } from '../support/recipes.js';
import { expect, pollAhead, test } from './support/fixtures.js';
import { backgroundStarted, control, flagsConfig, requestsTo, signIn } from './support/integrations.js';
import { decided, setCookies } from './support/visitor.js';

const status = (page) => expect.poll(() => page.evaluate(() => window.BhShell.flagStatus()));
const statusAhead = (page) => pollAhead(page, () => page.evaluate(() => window.BhShell.flagStatus()));
const flag = (page, key) => page.evaluate((name) => window.BhShell.flag(name, 'fallback'), key);
const banner = (page) => page.locator('bh-header .maintenance');
const allowPerformance = (page, C0002) =>
  page.evaluate((groups) => window.BhShell.setConsent(groups), { C0002 });
const streams = (site) => expect.poll(async () => (await control(site)).streams);
const events = async (site) => (await control(site)).events.map(({ data }) => data);
const storedKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('ld:')));
const contexts = (site, route = '/sdk/evalx/') =>
  requestsTo(site, route).map(({ path }) => JSON.parse(Buffer.from(path.split('/').pop(), 'base64url')));

test('a flipped flag changes an open page, also after the stream dropped', async ({ page, site, open }) => {
  await open({ config: { flags: flagsConfig(site, { bootstrap: { 'catalogue-layout': 'list', own: 1 } }) } });
  await status(page).toBe('ready');
  await streams(site).toBe(1);
  expect(await flag(page, 'catalogue-layout')).toBe('grid');
  expect(await flag(page, 'own')).toBe(1);
  expect(await flag(page, 'constructor')).toBe('fallback');
  await page.evaluate(() => {
    window.changes = [];
    document.addEventListener('bh-flags-change', ({ detail }) => window.changes.push(detail.keys));
    window.BhShell.configure({ platformId: 'other' });
  });

  await control(site, 'flags/maintenance-mode', { value: 'partial' });
  await expect(banner(page)).toContainText('technical problems');
  await control(site, 'drop-streams', {});
  await control(site, 'flags/maintenance-mode', { value: 'off' });
  await expect(banner(page)).toHaveCount(0);

  expect(requestsTo(site, '/flags/eval/')).toHaveLength(2);
  expect(contexts(site)).toHaveLength(1);
  expect(await page.evaluate(() => window.changes)).toEqual([['maintenance-mode'], ['maintenance-mode']]);
});

for (const mode of ['not-found', 'wrong-content-type', 'silence']) {
  test(`a service failing by ${mode} leaves the default flags`, async ({ page, site, open, logs }) => {
    await control(site, 'flags/maintenance-mode', { value: 'full' });
    await control(site, 'failure', { mode });
    await page.clock.install();
    await open({ config: { flags: flagsConfig(site, { bootstrap: { 'catalogue-layout': 'list' } }) } });
    await expect.poll(() => contexts(site)).toHaveLength(1);
    await statusAhead(page).toBe('failed');
    expect(await flag(page, 'catalogue-layout')).toBe('list');
    expect(await flag(page, 'maintenance-mode')).toBe('fallback');
    await expect(banner(page)).toHaveCount(0);
    expect(logs.warnings.join()).toContain('[bh-shell] Flags:');
    expect(logs.errors).toEqual([]);
    if (mode === 'not-found') return;

    await control(site, 'failure', { mode: 'none' });
    await statusAhead(page).toBe('ready');
    await expect(banner(page)).toContainText('closed for maintenance');
  });
}

test('the SDK loads only once there is a client id, and closes without one', async ({ page, site, open }) => {
  await open({ config: { flags: { bootstrap: { 'maintenance-mode': 'partial' } } } });
  await backgroundStarted(page);
  await expect(banner(page)).toBeVisible();
  await status(page).toBe('closed');
  expect(requestsTo(site, 'launchdarkly')).toEqual([]);

  const first = await page.evaluate((flags) => {
    window.BhShell.configure({ flags });
    return window.BhShell.flagStatus();
  }, flagsConfig(site));
  expect(first).toBe('initializing');
  await expect(banner(page)).toHaveCount(0);
  expect(requestsTo(site, 'launchdarkly')).toHaveLength(1);
  await streams(site).toBe(1);

  await page.evaluate(() => window.BhShell.configure({ flags: { clientId: null } }));
  await status(page).toBe('closed');
  await streams(site).toBe(0);
  await expect(banner(page)).toBeVisible();
});

test("the server's flags spare the evaluation call, and stay live", async ({ page, site, open, logs }) => {
  const state = JSON.stringify({
    flags: { 'maintenance-mode': 'off', 'catalogue-layout': 'grid' },
    tokenFingerprint: 0,
  });
  await open({
    head: `<script type="application/json" data-bh-state>${state}</script>`,
    config: { flags: flagsConfig(site) },
  });
  await status(page).toBe('ready');
  await control(site, 'flags/maintenance-mode', { value: 'partial' });
  await expect(banner(page)).toBeVisible();
  expect(contexts(site)).toEqual([]);
  expect(logs.warnings).toEqual([]);
});

test('measuring starts and stops with performance consent', async ({ page, context, site, open, logs }) => {
  await page.clock.install();
  await open({ path: '/lot/1/?private=1', config: { flags: flagsConfig(site) } });
  await status(page).toBe('ready');
  await page.evaluate(() => window.BhShell.track('before'));
  expect(contexts(site)).toEqual([{ kind: 'user', key: '1', anonymous: true, flagId: '1' }]);
  expect([...requestsTo(site, '/goals/'), ...requestsTo(site, '/events/')]).toEqual([]);
  expect(await storedKeys(page)).toEqual([]);

  await page.evaluate(() => {
    window.BhShell.setConsent({ C0002: true });
    window.BhShell.track('circular', window);
    window.BhShell.track('bid', { lot: 1 }, 250);
  });
  await status(page).toBe('ready');
  await flag(page, 'catalogue-layout');
  await pollAhead(page, async () => (await events(site)).map(({ kind }) => kind).sort(), 300).toEqual([
    'custom',
    'diagnostic-combined',
    'identify',
    'pageview',
    'summary',
  ]);
  const sent = Object.fromEntries((await events(site)).map((event) => [event.kind, event]));
  const { value: key } = (await context.cookies()).find(({ name }) => name === 'flag_id');
  expect(sent.custom).toMatchObject({ key: 'bid', data: { lot: 1 }, metricValue: 250, context: { key } });
  expect(sent.custom.url).toBe(`${site.origin()}/lot/1/`);
  expect(Object.keys(sent.summary.features)).toEqual(['catalogue-layout']);
  expect(logs.warnings).toEqual(['[bh-shell] Ignored track(circular): its data must be JSON.']);
  expect(await storedKeys(page)).toHaveLength(1);

  await allowPerformance(page, false);
  await status(page).toBe('ready');
  expect(contexts(site).at(-1).key).toBe('1');
  expect(await storedKeys(page)).toEqual([]);
  await page.evaluate(() => window.BhShell.track('after'));
  // Events arrive in order, so this one shows that none was sent or held in between.
  await allowPerformance(page, true);
  await page.evaluate(() => window.BhShell.track('again'));
  await status(page).toBe('ready');
  await pollAhead(
    page,
    async () => (await events(site)).filter(({ kind }) => kind === 'custom').map((event) => event.key),
    300,
  ).toEqual(['bid', 'again']);
  await streams(site).toBe(1);
});

test('the context follows login and logout, with no name or email', async ({ page, site, open }) => {
  await open({ config: { flags: flagsConfig(site, { context: { country: 'BE' } }) } });
  await status(page).toBe('ready');
  const visitor = { key: '1', anonymous: true };
  const signedIn = { kind: 'multi', user: { key: await signIn(page), country: 'BE', flagId: '1' }, visitor };
  await expect.poll(() => contexts(site).at(-1)).toEqual(signedIn);

  site.requests.length = 0;
  await page.reload();
  await page.waitForFunction(() => window.BhShell?.flagStatus() === 'ready');
  expect(contexts(site)).toEqual([signedIn]);

  await page.evaluate(() => window.BhShell.logout());
  await expect
    .poll(() => contexts(site, '/flags/eval/').at(-1))
    .toEqual({ kind: 'user', country: 'BE', flagId: '1', ...visitor });
  await streams(site).toBe(1);
});

test.describe("a flag read by the manual's recipe is one exposure", () => {
  const RECIPE = `<script>
    (window.bhQueue ??= []).push((shell) => {
      const apply = () => (document.body.dataset.layout = shell.flag('catalogue-layout', 'none'));
      document.addEventListener('bh-flags-change', apply);
      apply();
    });
  </script>`;
  const CONSENT = {
    OptanonConsent: 'groups=C0001:1,C0002:1',
    OptanonAlertBoxClosed: new Date().toISOString(),
  };

  async function prefetchedHeader(site, flags, cookies) {
    const Cookie = Object.entries(cookies)
      .map((cookie) => cookie.join('='))
      .join('; ');
    const config = { flags: { ...flags, baseUrl: `${site.origin('127.0.0.1')}/api/flags` } };
    const served = resolveVisit(new Request(site.origin(), { headers: { Cookie } }), config);
    return renderShell(await prefetch(served, { timeout: 20_000 })).header;
  }

  for (const { name, more, prefetched, cookies = { ...CONSENT, flag_id: '42' }, browserCalls = 1 } of [
    { name: 'when the browser fetches it' },
    {
      name: 'when it equals its default',
      more: { bootstrap: { 'catalogue-layout': 'grid', 'maintenance-mode': 'off' } },
    },
    { name: 'when the server prefetched it', prefetched: true, browserCalls: 0 },
    { name: 'when the server knew no flag id yet', prefetched: true, cookies: CONSENT },
  ]) {
    test(name, async ({ page, context, site, open, logs }) => {
      await control(site, 'flags/catalogue-layout', { value: 'list' });
      await control(site, 'flags/catalogue-layout', { value: 'grid' });
      const flags = flagsConfig(site, more);
      const scope = { domain: '.bh.localhost', path: '/' };
      await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, ...scope })));
      const header = prefetched ? await prefetchedHeader(site, flags, cookies) : '<bh-header></bh-header>';
      site.requests.length = 0;
      // The id is drawn at random, and 1 is the one that the server assumed.
      await page.addInitScript(() => (Math.random = () => 0.5));
      await page.clock.install();
      await open({ body: header + RECIPE, config: { flags } });
      await status(page).toBe('ready');

      const summaries = async () => (await events(site)).filter(({ kind }) => kind === 'summary');
      await pollAhead(page, summaries).toHaveLength(1);
      expect((await summaries())[0].features['catalogue-layout']).toMatchObject({
        default: 'none',
        counters: [{ value: 'grid', count: 1, variation: 0, version: 3 }],
      });
      expect(contexts(site)).toHaveLength(browserCalls);
      expect(logs.warnings).toEqual([]);
    });
  }
});

test('the page streams with the hash that the server made for its context', async ({ site, open }) => {
  const flags = flagsConfig(site);
  const config = {
    flags: { ...flags, baseUrl: `${site.origin('127.0.0.1')}/api/flags`, hash: ({ key }) => `of-${key}` },
  };
  const served = await prefetch(resolveVisit(new Request(site.origin()), config), { timeout: 20_000 });
  await open({ body: `${renderShell(served).header}<bh-consent></bh-consent>`, config: { flags } });
  await streams(site).toBe(1);
  expect(requestsTo(site, '/eval/').map(({ url }) => new URL(url).search)).toEqual(['?h=of-1']);
});

test('useReport, withReasons and hash shape the calls, and flags stay live', async ({ page, site, open }) => {
  await open({ config: { flags: flagsConfig(site, { useReport: true, withReasons: true, hash: 'a1' }) } });
  await status(page).toBe('ready');
  expect(requestsTo(site, '/sdk/evalx/')[0]).toMatchObject({
    method: 'REPORT',
    url: expect.stringMatching(/\/demo\/context\?h=a1&withReasons=true$/),
  });
  await streams(site).toBe(1);
  await control(site, 'flags/maintenance-mode', { value: 'partial' });
  await expect(banner(page)).toBeVisible();
});

test.describe('in secure mode', () => {
  const keysOf = ({ key, user, visitor }) => key ?? `${user.key}:${visitor.key}`;
  /** Whether each evaluation so far came with the hash of its own context. */
  const wereSigned = (site) =>
    requestsTo(site, '/sdk/evalx/').map(
      ({ url }, index) => new URL(url).searchParams.get('h') === `of-${keysOf(contexts(site)[index])}`,
    );

  test('the flags keep their values until the new context has a hash, but not a customer’s after logout', async ({
    page,
    context,
    site,
    open,
    logs,
  }) => {
    await setCookies(context, { ...decided('C0002'), flag_id: '7' });
    await open({ config: { flags: flagsConfig(site, { hash: 'of-7' }) } });
    await status(page).toBe('ready');
    await page.evaluate(() => window.BhShell.configure({ flags: { context: { country: 'BE' } } }));
    await expect.poll(() => wereSigned(site)).toEqual([true, true]);

    const id = await signIn(page);
    await expect.poll(() => logs.warnings).toEqual([expect.stringContaining('keep their values')]);
    await allowPerformance(page, false);
    await streams(site).toBe(0);
    expect(await flag(page, 'catalogue-layout')).toBe('grid');
    await page.evaluate((hash) => window.BhShell.configure({ flags: { hash } }), `of-${id}:1`);
    await status(page).toBe('ready');

    await page.evaluate(() => window.BhShell.logout());
    await expect.poll(() => flag(page, 'catalogue-layout')).toBe('fallback');
    expect(wereSigned(site)).toEqual([true, true, true]);
  });

  test('the manual’s function signs each context, and is asked again after a failure', async ({
    page,
    site,
    open,
  }) => {
    const statuses = [200, 503];
    site.handle('/api/flag-hash/', async (c) =>
      c.text(`of-${keysOf(await c.req.json())}`, statuses.shift() ?? 200),
    );
    await open({
      head: `<script>${recipe('integrations', 'flag-hash.js')}</script>`,
      config: { flags: flagsConfig(site) },
    });
    await status(page).toBe('ready');
    await page.getByRole('button', { name: 'Accept all' }).click();
    await expect.poll(() => statuses).toEqual([]);
    expect(await flag(page, 'catalogue-layout')).toBe('grid');
    await status(page).toBe('ready');
    await signIn(page);
    await expect.poll(() => wereSigned(site)).toEqual([true, true, true]);
    expect(site.calls('/api/flag-hash/').at(-1).headers.authorization).toMatch(/^Bearer /);
  });
});
