import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { cookiesOf, expect, test } from '../journeys/support/fixtures.js';
import {
  backgroundStarted,
  control,
  errorsConfig,
  flagsConfig,
  requestsTo,
  signIn,
} from '../journeys/support/integrations.js';
import { build } from './vite.js';

const reports = async (site) => (await control(site)).reports.map(({ data }) => data);
const messageOf = (report) => report.exception.values.at(-1).value;
const messages = (site) => expect.poll(async () => (await reports(site)).map(messageOf).sort());
const call = (page, url) =>
  page.evaluate((path) => window.BhShell.request(path, { retry: 1 }).catch(({ code }) => code), url);

/** Runs code as a script that the given host serves. */
async function runFrom(page, site, code, { host, cors = true } = {}) {
  const path = `/script-${site.requests.length}.js`;
  site.handle(path, (c) =>
    c.body(code, 200, { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' }),
  );
  await page.evaluate(
    (attributes) =>
      new Promise((onload) =>
        document.head.append(Object.assign(document.createElement('script'), attributes, { onload })),
      ),
    { src: site.origin(host) + path, crossOrigin: cors ? 'anonymous' : null },
  );
}

test('a 500 is one report and a 404 none, with the calls that led there', async ({ page, site, open }) => {
  await open({ config: { errors: errorsConfig(site) } });
  await signIn(page);
  expect(await call(page, '/api/sample/status/404')).toBe(404);
  expect(requestsTo(site, 'sentry')).toEqual([]);
  // Left unhandled, so that the window hears of both as well.
  await runFrom(page, site, `for (const code of [404, 500]) BhShell.request('/api/sample/status/' + code)`);
  await messages(site).toHaveLength(1);
  await runFrom(page, site, 'throw new Error("last")');
  await messages(site).toEqual([`GET ${site.origin()}/api/sample/status/500 answered 500`, 'last']);

  const [report] = await reports(site);
  expect(report).toMatchObject({ environment: 'local', tags: { brand: 'main', persona: 'logged-in' } });
  expect(report.sdk.settings.infer_ip).toBe('never');
  expect(report.breadcrumbs.slice(-2).map(({ data }) => data.status_code)).toEqual([404, 500]);
  const { headers } = site.calls('/api/sample/status/500')[0];
  expect(headers['sentry-trace']).toMatch(new RegExp(`^${report.contexts.trace.trace_id}-[\\da-f]{16}-0$`));
  expect(headers.baggage).toContain('sentry-environment=local');
});

test('a network failure is reported', async ({ page, site, open }) => {
  await page.route('**/api/marketing/signup/', (route) => route.abort());
  await open({ config: { errors: errorsConfig(site) } });
  await page.locator('bh-footer input[name=email]').fill('reader@example.com');
  await page.keyboard.press('Enter');
  await messages(site).toEqual([`POST ${site.origin()}/api/marketing/signup/ failed on the network`]);
});

test("noise and strangers' errors are not reported, and load no SDK", async ({ page, site, open, logs }) => {
  await open({ config: { errors: errorsConfig(site) } });
  await backgroundStarted(page);
  const noise = [
    'ResizeObserver loop completed with undelivered notifications.',
    'Cannot load chrome-extension://abcdef/content.js',
    'fb_xd_fragment is not defined',
    'Hydration failed because the initial UI does not match what was rendered on the server.',
    'There was an error while hydrating.',
    'Text content does not match server-rendered HTML.',
    'auction-widget: rate limit exceeded',
    "Failed to read the 'localStorage' property from 'Window'",
    'The personalisation script gave up',
    'The performance agent gave up',
  ];
  for (const message of noise) await runFrom(page, site, `throw new Error(${JSON.stringify(message)})`);
  await runFrom(page, site, 'throw new Error("masked")', { host: 'static.bh.localhost', cors: false });
  await runFrom(page, site, 'Promise.reject(new Error("a")); throw new Error("b")', {
    host: 'notbh.localhost',
  });
  await expect.poll(() => logs.errors).toHaveLength(noise.length + 3);
  expect(requestsTo(site, 'sentry')).toEqual([]);

  await runFrom(page, site, 'Promise.reject(new Error("rejected")); throw new Error("rate limit")');
  await messages(site).toEqual(['rate limit', 'rejected']);
});

test('without a DSN nothing loads or is traced, and a late one gets what waited', async ({
  page,
  site,
  open,
}) => {
  await open();
  await signIn(page);
  expect(await call(page, '/api/sample/status/503')).toBe(503);
  expect(site.requests.filter(({ path, headers }) => /sentry/.test(path) || headers['sentry-trace'])).toEqual(
    [],
  );

  await page.evaluate((errors) => window.BhShell.configure({ errors }), errorsConfig(site));
  await messages(site).toEqual([expect.stringContaining('answered 503')]);
  expect(requestsTo(site, 'sentry')).toHaveLength(1);
});

test('a report keeps its limits, and no token, password or email', async ({ page, context, site, open }) => {
  await open({ path: '/?ecid=hidden-id#hidden-hash', config: { errors: errorsConfig(site) } });
  await signIn(page);
  const { access, refresh } = await cookiesOf(context);
  const { email, password } = SAMPLE_ACCOUNT;
  await call(page, `/api/sample/status/500?email=${email}&code=hidden-query`);
  const throwIt = (code) => runFrom(page, site, code);
  await throwIt(
    `throw new Error('${email} with ${access.value}', { cause: new Error('password=${password}') })`,
  );
  await throwIt(`throw new Error('${'long '.repeat(48)}${email} ${'long '.repeat(9)}')`);
  await throwIt(
    `throw ${JSON.stringify({ password, kept: refresh.value, a: { b: { c: { d: { e: 1 } } } } })}`,
  );
  await messages(site).toHaveLength(4);

  const sent = requestsTo(site, '/envelope/').map(({ body, headers }) => body + JSON.stringify(headers));
  for (const secret of [access.value, refresh.value, password, 'bidder', 'hidden-'])
    expect(sent.join()).not.toContain(secret);
  const all = await reports(site);
  expect(all.map(messageOf).find((message) => message.startsWith('long'))).toHaveLength(250);
  expect(all.find(({ extra }) => extra.thrown).extra.thrown.a).toEqual({ b: { c: { d: '[Object]' } } });
});

for (const drawnBy of ['the painter', 'React']) {
  test(`a crash in ${drawnBy} is reported, and the links and other elements work on`, async ({
    page,
    site,
    open,
  }) => {
    await open({ config: { errors: errorsConfig(site) } });
    const careers = page.locator('bh-footer a[href$="/careers/"]');
    await expect(careers).toBeVisible();
    if (drawnBy === 'React') {
      await careers.focus();
      await expect.poll(() => careers.evaluate((link) => Object.keys(link).join())).toContain('__react');
    }
    await page.evaluate(() => {
      // Only the footer asks for the year.
      Date.prototype.getFullYear = () => {
        throw new Error('No year');
      };
      window.BhShell.configure({ locale: 'nl-be' });
    });
    await messages(site).toContain('No year');
    await expect(page.locator('bh-header nav a[href*="/nl-be/auctions/upcoming/"]').first()).toBeVisible();
    await page.evaluate(() => window.BhShell.setConsent([]));
    await page.locator('bh-header [aria-haspopup=dialog]:visible').first().click();
    await expect(page.locator('bh-modal-host dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await careers.click();
    await expect(page).toHaveURL(/\/careers\/$/);
  });
}

test("with both SDKs at work, the host's globals are untouched", async ({ page, site, open }) => {
  await page.addInitScript(() => {
    const owners = {
      console,
      history,
      xhr: XMLHttpRequest.prototype,
      target: EventTarget.prototype,
      fn: Function.prototype,
    };
    const globals =
      'fetch XMLHttpRequest setTimeout setInterval requestAnimationFrame onerror onunhandledrejection Sentry __SENTRY__';
    const read = () => ({
      ...Object.fromEntries(globals.split(' ').map((name) => [name, window[name]])),
      ...Object.fromEntries(
        Object.entries(owners).flatMap(([owner, object]) =>
          Object.entries(Object.getOwnPropertyDescriptors(object)).map(([key, { value }]) => [
            `${owner}.${key}`,
            value,
          ]),
        ),
      ),
    });
    const before = read();
    window.patched = () =>
      Object.entries(read()).flatMap(([name, now]) => (now === before[name] ? [] : name));
  });
  await open({ path: '/lot/1/', config: { errors: errorsConfig(site), flags: flagsConfig(site) } });
  await page.evaluate(() => window.BhShell.setConsent({ C0002: true }));
  await runFrom(page, site, 'throw new Error("ours")');
  await messages(site).toEqual(['ours']);
  await expect
    .poll(async () => (await control(site)).events.map(({ data }) => data.kind))
    .toContain('pageview');
  expect(await page.evaluate(() => window.patched())).toEqual([]);
});

test("the host's own Sentry, of the same version, shares nothing with ours", async ({ page, site, open }) => {
  const lib = { entry: 'test/extended/host-sentry.js', name: 'Sentry', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  await open({ config: { errors: errorsConfig(site) } });
  await runFrom(page, site, output[0].code);
  await page.evaluate((dsn) => {
    window.Sentry.init({ dsn, defaultIntegrations: false });
    window.Sentry.setUser({ id: 'of-the-host' });
    window.Sentry.setTag('team', 'of-the-host');
    window.hostClient = window.Sentry.getClient();
  }, errorsConfig(site).dsn);
  await runFrom(page, site, 'throw new Error("ours")');
  await messages(site).toEqual(['ours']);
  expect(JSON.stringify(await reports(site))).not.toContain('of-the-host');
  expect(
    await page.evaluate(() => [window.Sentry.getClient() === window.hostClient, window.Sentry.lastEventId()]),
  ).toEqual([true, undefined]);
});

test('reports and flag events survive the Array.prototype.toJSON of Prototype.js 1.6', async ({
  page,
  site,
  open,
}) => {
  await open({
    head: '<script>Array.prototype.toJSON = function () { return "[" + this + "]" }</script>',
    config: { errors: errorsConfig(site), flags: flagsConfig(site) },
  });
  await page.evaluate(() => {
    window.BhShell.setConsent({ C0002: true });
    window.BhShell.track('bid', [1, 2]);
  });
  await runFrom(page, site, 'throw new Error("ours")');
  await messages(site).toEqual(['ours']);
  await expect
    .poll(async () => (await control(site)).events.map(({ data }) => data.data))
    .toContainEqual([1, 2]);
});
