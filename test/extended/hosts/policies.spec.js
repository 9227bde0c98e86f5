import {
  acceptCookies,
  button,
  dialogOf,
  expectFlags,
  expectState,
  fullConfig,
  link,
  logIn,
  pickCurrency,
  subscribe,
  useEverything,
} from './visitor.js';
import { build, importMapOf, pinnedPage } from '../../journeys/support/built.js';
import { cookiesOf, expect, test, visit } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';
import { serveScript } from './libraries.js';

const GATED = 'type="text/plain" class="optanon-category-C0002"';
const NONCE = 'nonce="abc123"';

/** Each gives its `script-src`, the attributes that a script needs under it, and its gated scripts. */
const POLICIES = {
  'a nonce': () => ({
    sources: "'nonce-abc123' 'strict-dynamic'",
    pass: NONCE,
    gated: `<script ${GATED} ${NONCE} src="/tag.js"></script><script ${GATED} ${NONCE}>ran.push(document.currentScript.nonce)</script>`,
    ran: ['tag', 'abc123'],
  }),
  'a list of hosts': (cdn) => ({
    sources: `'self' ${cdn}`,
    pass: '',
    // The empty nonce is the documented sign of a policy that only a header states.
    gated: `<script ${GATED} nonce src="/tag.js"></script><script ${GATED} nonce src="/tag.js?2" async></script>`,
    ran: ['tag', 'tag'],
  }),
};

for (const [name, describe] of Object.entries(POLICIES)) {
  test(`breaks no rule of a CSP with Trusted Types and ${name}`, async ({ page, site, open, logs }) => {
    const cdn = new URL(site.loader).origin;
    const { sources, pass, gated, ran } = describe(cdn);
    serveScript(site, '/tag.js', "ran.push('tag')");
    await page.addInitScript(() => {
      Object.assign(window, { ran: [], violations: [] });
      const note = ({ violatedDirective, blockedURI, sample }) =>
        window.violations.push(`${violatedDirective} ${blockedURI} ${sample}`);
      addEventListener('securitypolicyviolation', note, true);
    });
    await open({
      headers: {
        'Content-Security-Policy': `default-src 'none'; script-src ${sources}; connect-src 'self' ${site.origin('flags.localhost')} ${site.origin('ingest.localhost')}; font-src ${cdn}; img-src 'self' ${cdn}; require-trusted-types-for 'script'; trusted-types 'none'`,
      },
      html: `<!doctype html><html lang="en"><script type="application/json" data-bh-config>${JSON.stringify(fullConfig(site))}</script><script ${pass} src="${site.loader}" async></script>${ALL_TAGS}${gated}`,
    });
    await useEverything(page, site);
    await button(page, 'Cookie settings').click();
    await button(page, 'Save choices').click();
    await page.evaluate(() => window.BhShell.toast('Saved'));
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    expect(await page.evaluate(() => [window.ran, window.violations])).toEqual([ran, []]);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}

test('under the manual’s policy of hashes, a chunk loads, also after a failure', async ({ page, site }) => {
  site.serve(pinnedPage(build(site, {})));
  await page.route(/chunks\/react[^?]*$/, (route) => route.fulfill({ status: 503 }));
  await visit(page, site.origin());
  await pickCurrency(page);
});

test('a pinned page spends none of its retries while it is offline', async ({
  page,
  context,
  site,
  open,
}) => {
  await open(pinnedPage(build(site, {})));
  await context.setOffline(true);
  for (let asks = 0; asks < 10; asks++)
    expect(await page.evaluate(() => window.BhShell.request('/api/').catch(({ name }) => name))).toBe(
      'LoadError',
    );
  await context.setOffline(false);
  await pickCurrency(page);
});

for (const type of ['', 'type="module"']) {
  test(`markup cannot move the files of a pinned <script ${type}>`, async ({ site, open, logs }) => {
    const { cdn, hashes } = build(site, {});
    await open({
      html: `<!doctype html><script type="application/json" data-bh-config>{ "filesUrl": "/elsewhere" }</script><script ${type} src="${cdn}/bh-shell.js" integrity="${hashes['bh-shell.js']}" crossorigin></script>`,
    });
    await expect
      .poll(() => site.requests.map(({ path }) => path).join())
      .toContain('/shell/chunks/background');
    expect(logs.warnings).toEqual([expect.stringContaining('Ignored filesUrl')]);
  });
}

for (const [name, tidy] of Object.entries({
  'the manual’s import map': (map) => map,
  'an import map that lists no retries': (map) => map.replace(/,"[^"]*\?retry=\d+":"[^"]*"/g, ''),
})) {
  test(`with ${name}, an altered chunk stays refused however often it is asked for`, async ({
    page,
    site,
    open,
  }) => {
    const built = build(site, {});
    const file = Object.keys(built.hashes).find((each) => each.startsWith('chunks/background-'));
    built.serve(file, `window.altered = true; ${built.read(file)}`);
    await open({
      html: `<!doctype html>${tidy(importMapOf(built))}<script src="${built.cdn}/bh-shell.js"></script>`,
    });
    // This call needs that chunk, and asks for it anew each time.
    for (let asks = 0; asks < 10; asks++)
      expect(await page.evaluate(() => window.BhShell.signIn({}).catch(({ name }) => name))).toBe(
        'LoadError',
      );
    expect(await page.evaluate(() => window.altered)).toBeUndefined();
  });
}

test('an unmarked gated script still runs under Trusted Types', async ({ page, site, open }) => {
  serveScript(site, '/tag.js', "document.title = 'Ran'");
  await open({
    headers: { 'Content-Security-Policy': "require-trusted-types-for 'script'" },
    body: `${ALL_TAGS}<script ${GATED} src="/tag.js"></script>`,
  });
  await acceptCookies(page);
  await expect(page).toHaveTitle('Ran');
});

test("leaves a partner's login cookies and consent tool alone", async ({ page, site, context, open }) => {
  const theirs = {
    access: 'their-access',
    refresh: 'their-refresh',
    session_id: 'their-session',
    OptanonConsent: 'groups=C0001%3A1%2CC0002%3A1%2CC0004%3A1&theirs=1',
    OptanonAlertBoxClosed: '2024-01-01T00:00:00.000Z',
  };
  const url = site.origin('blog.partner.example');
  await context.addCookies(Object.entries(theirs).map(([name, value]) => ({ name, value, url })));
  await open({
    host: 'blog.partner.example',
    head: '<script>opened = 0; OneTrust = { ToggleInfoDisplay() { opened++ } }</script>',
    body: `<bh-header base-url="${site.origin()}"></bh-header><bh-footer></bh-footer><bh-modal-host></bh-modal-host><script ${GATED}>opened = NaN</script>`,
  });
  await expectState(page, { persona: 'guest', consent: { C0002: true, C0003: false } });
  await pickCurrency(page);
  await subscribe(page);
  await button(page, 'Cookie settings').click();
  await expect(dialogOf(page)).toBeHidden();
  await page.evaluate(async () => {
    dispatchEvent(new CustomEvent('OneTrustGroupsUpdated', { detail: ['C0001'] }));
    await window.BhShell.request('/api/account/bids/').catch(() => undefined);
  });
  await expectState(page, { consent: { C0002: false } });

  expect(await page.evaluate(() => [window.opened, window.OnetrustActiveGroups])).toEqual([1, undefined]);
  const cookies = await cookiesOf(context);
  for (const [name, value] of Object.entries(theirs)) expect(cookies[name].value).toBe(value);
  expect(JSON.stringify(site.requests.filter(({ path }) => path.startsWith('/api/')))).not.toContain(
    'their-',
  );
  await link(page, 'Log in').click();
  await expect(page).toHaveURL(`${site.origin()}/login/?next=%2F`);
});

test('works from memory in a sandboxed frame', async ({ page, site, context, logs }) => {
  site.serve({ config: fullConfig(site) });
  site.handle('/outer', (c) =>
    c.html('<iframe sandbox="allow-scripts allow-forms" src="/" width="1300" height="750"></iframe>'),
  );
  await page.goto(`${site.origin()}/outer`);
  const frame = page.frames()[1];
  await expect(frame.evaluate(() => document.cookie)).rejects.toThrow('sandboxed');
  await expect(frame.evaluate(() => localStorage)).rejects.toThrow('sandboxed');
  await acceptCookies(frame);
  await pickCurrency(frame);
  await pickCurrency(frame, 'USD');
  await subscribe(frame);
  await expectFlags(frame);
  expect(site.calls('/api/geoip/v1/currency-rates/')).toHaveLength(1);
  expect(await context.cookies()).toEqual([]);
  expect(logs.errors).toEqual([]);
});

test('logs in and refreshes on plain HTTP, without Web Locks', async ({
  page,
  site,
  context,
  open,
  logs,
}) => {
  await open({ host: 'www.house.example' });
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await acceptCookies(page);
  await pickCurrency(page);
  await logIn(page);
  await context.clearCookies({ name: 'access' });
  const statuses = await page.evaluate(() =>
    Promise.all([1, 2, 3].map(async () => (await window.BhShell.request('/api/account/bids/')).status)),
  );
  expect(statuses).toEqual([200, 200, 200]);
  expect(site.calls('/api/token/refresh/')).toHaveLength(1);
  expect(Object.keys(await cookiesOf(context))).toEqual(
    expect.arrayContaining(['access', 'xm_id', 'flag_id']),
  );
  expect(logs).toEqual({ warnings: [], errors: [] });
});
