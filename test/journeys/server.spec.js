import { createHandler, renderHead, renderShell, resolveVisit, styleHashes } from 'bh-shell/server';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { cookiesOf, expect, expectAccessible, stateOf, test, visit } from './support/fixtures.js';
import { listen } from './support/site.js';

async function signIn(context, origin) {
  const response = await fetch(`http://127.0.0.1:${new URL(origin).port}/api/token/`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(SAMPLE_ACCOUNT),
  });
  const cookies = { ...(await response.json()), currencyConfig: '{"userSelectedCurrency":"HKD"}' };
  await context.addCookies(
    Object.entries(cookies).map(([name, value]) => ({ name, value, domain: '.bh.localhost', path: '/' })),
  );
}

const fragment = async (part, query) =>
  (await createHandler({})(new Request(`http://any/_shell/${part}?${query}`))).text();

const fragmentPage = async (head, locale) =>
  `<!doctype html><html lang="${locale}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Host</title>${head}<body>${await fragment('header', `locale=${locale}&path=/stories/`)}` +
  `<main>Page</main>${await fragment('footer', `locale=${locale}`)}`;

/** Every element that signing in has no reason to replace, with its place. */
const survey = (page) =>
  page.evaluate(() => {
    const lasting = '.logo, form, input, nav a, summary, .toggle, .columns a';
    const roots = [...document.querySelectorAll('bh-header, bh-footer')].map((tag) => tag.shadowRoot);
    const nodes = [
      document.querySelector('main'),
      ...roots.flatMap((root) => [...root.querySelectorAll(lasting)]),
    ];
    window.firstNodes ??= nodes;
    return nodes.map((node, index) => ({
      kept: node === window.firstNodes[index],
      box: `${node.localName} ${JSON.stringify(node.getBoundingClientRect())}`,
    }));
  });

for (const [width, locale] of [
  [1366, 'en'],
  [992, 'nl-be'],
  [375, 'fr'],
]) {
  test(`adoption at ${width} px keeps nodes, places, focus and text`, async ({
    page,
    context,
    site,
    logs,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    // The fonts are a matter of their own, and arrive when they will.
    await page.route('**/*.woff2', (route) => route.abort());
    await signIn(context, site.origin());
    site.serve({ html: await fragmentPage('', locale) });
    await page.goto(`${site.origin()}/stories/`);
    const search = page.getByRole('searchbox');
    await search.fill('celadon');
    const before = await survey(page);

    await page.addScriptTag({ url: site.loader });
    await expect(page.locator('bh-header a.logout')).toBeAttached();
    await expect(page.locator('bh-header .tools')).toContainText('HKD');
    await search.hover();
    await expect
      .poll(() => search.evaluate((input) => Object.keys(input).some((key) => key.startsWith('__react'))))
      .toBe(true);
    expect(await survey(page)).toEqual(before);
    await expect(search).toBeFocused();
    await expect(search).toHaveValue('celadon');
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}

test('a script that blocks in the head adopts the markup too', async ({ page, context, site, logs }) => {
  await signIn(context, site.origin());
  const remember = `<script>window.parsed = document.querySelector('bh-header').shadowRoot.querySelector('input')</script>`;
  site.serve({ html: (await fragmentPage(`<script src="${site.loader}"></script>`, 'en')) + remember });
  await visit(page, `${site.origin()}/stories/`);
  await expect(page.getByRole('link', { name: 'Log out' })).toBeVisible();
  await expect(page.locator('bh-header header, bh-footer footer')).toHaveCount(2);
  expect(await page.getByRole('searchbox').evaluate((input) => input === window.parsed)).toBe(true);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('under a strict CSP the styles apply and setPage replaces the head', async ({ page, site, logs }) => {
  const config = { brands: { main: { baseUrl: site.origin() } } };
  const served = resolveVisit(new Request(`${site.origin()}/fr/a/`), config);
  const policy = `default-src 'self' ${site.origin('cdn.localhost')}; style-src ${(await styleHashes(config)).join(' ')}; require-trusted-types-for 'script'; trusted-types 'none'`;
  site.serve({
    html:
      `<!doctype html><html lang="fr"><meta charset="utf-8"><meta name="description" content="The host's">` +
      renderHead({ title: 'Old', noIndex: true, structuredData: { old: true } }, served) +
      `<script src="${site.loader}" async></script><body>${renderShell(served).header}`,
    headers: { 'Content-Security-Policy': policy },
  });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener(
      'securitypolicyviolation',
      (event) => window.violations.push(event.violatedDirective),
      true,
    );
  });
  await visit(page, `${site.origin()}/fr/a/`);

  const text = '"></title></script><b>';
  await page.evaluate(async (text) => {
    void window.BhShell.setPage({ title: 'Between', keywords: 'between' });
    history.pushState(null, '', '/fr/b/');
    await window.BhShell.setPage({ title: text, description: text, structuredData: { text } });
  }, text);
  await expect(page).toHaveTitle(`Bramwell Hale: ${text}`);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', text);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${site.origin()}/fr/b/`);
  await expect(page.locator('link[hreflang]')).toHaveCount(6);
  await expect(page.locator('meta[name=robots], meta[name=keywords], b')).toHaveCount(0);
  expect(JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())).toEqual({
    text,
  });
  expect(await page.evaluate(() => window.violations)).toEqual([]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('the browser repeats no prefetched call, and /logout/ signs out', async ({ page, context, demo }) => {
  await signIn(context, demo.origin());
  const calls = [];
  page.on('request', (request) => calls.push(request.url()));
  await visit(page, `${demo.origin()}/redirects/?url=/cars`);
  expect(await stateOf(page)).toMatchObject({ authStatus: 'ready', user: { email: SAMPLE_ACCOUNT.email } });
  await expectAccessible(page);
  expect(calls.filter((url) => /client\/token|evalx/.test(url))).toEqual([]);

  await visit(page, `${demo.origin()}/fr/logout/`);
  await expect(page).toHaveURL(`${demo.origin()}/fr/`);
  expect(await cookiesOf(context)).not.toHaveProperty('refresh');
  expect((await stateOf(page)).persona).toBe('guest');
});

for (const method of ['GET', 'POST']) {
  test(`the notice that answers a ${method} has no control, and comes back by itself`, async ({
    page,
    logs,
  }) => {
    let handle = createHandler({ maintenance: 'full' });
    const served = [];
    const server = await listen(async (request) => {
      const answer = await handle(request);
      if (!answer) served.push(request.method);
      return answer ?? new Response('<h1>Open</h1>', { headers: { 'Content-Type': 'text/html' } });
    });
    const origin = `http://127.0.0.1:${server.port}`;
    try {
      await page.clock.install();
      await page.setContent(
        `<form action="${origin}/fr/lot/1/#bids" method="${method}"><button>Go</button></form>`,
      );
      await page.getByRole('button').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/indisponible/i);
      await expect(page.locator('a, button, input')).toHaveCount(0);
      await expectAccessible(page);

      await page.evaluate(() => (window.unchanged = true));
      await Promise.all([page.waitForResponse((reply) => reply.status() === 503), page.clock.runFor(5000)]);
      expect(await page.evaluate(() => window.unchanged)).toBe(true);

      handle = createHandler({});
      await page.clock.runFor(5000);
      await expect(page.getByRole('heading')).toHaveText('Open');
      expect(new URL(page.url()).pathname).toBe(method === 'GET' ? '/fr/lot/1/' : '/fr/');
      expect(served).not.toContain('POST');
      expect(logs.errors).toEqual([]);
    } finally {
      server.close();
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('search, and navigation on a phone, work', async ({ page, demo }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await page.goto(`${demo.origin()}/sell/`);
    await page.getByRole('searchbox').fill('lily pond');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${demo.origin()}/search/?query=lily+pond&scope=all`);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.locator('bh-header').getByRole('link', { name: 'Stories' }).click();
    await expect(page).toHaveURL(`${demo.origin()}/stories/`);
  });

  test('an English browser can choose the French brand’s own language', async ({ page, demo }) => {
    const home = `${demo.origin('fr.bh.localhost')}/`;
    await page.goto(home);
    await expect(page).toHaveURL(`${home}en/`);
    await page.getByLabel('Language: English').click();
    await page.getByRole('link', { name: 'Français' }).click();
    await expect(page).toHaveURL(home);
  });
});
