import { rm } from 'node:fs/promises';
import { cookiesOf } from '../journeys/support/fixtures.js';
import { startSite } from '../journeys/support/site.js';
import {
  decided,
  holdBack,
  inCurrency,
  layoutShift,
  logIn,
  setCookies,
  tokensFrom,
} from '../journeys/support/visitor.js';
import { ask, installedExample, startNext } from './support/examples.js';
import { test as base, expect, loadedFonts, pickEuro } from './support/fixtures.js';
import { recipe } from '../support/recipes.js';

const test = base.extend({
  example: installedExample('next'),
  backend: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const backend = await startSite();
      await use(backend);
      backend.close();
    },
    { scope: 'worker' },
  ],
  /** Everything that the page logs as a warning or an error, failed requests included. */
  async complaints({ page }, use) {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type()))
        complaints.push(`${message.text()} ${message.location().url}`);
    });
    await use(complaints);
  },
});

const heading = (page) => page.getByRole('heading', { level: 1 });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function openHydrated(page, url) {
  await page.goto(url);
  // Next adds this once it has hydrated.
  await expect(page.locator('next-route-announcer')).toBeAttached();
  await page.evaluate(() => (window.firstHeader = document.querySelector('bh-header')));
}

/** Adds /mine/ to the example, under the manual's layout for each visitor. */
async function addPersonalPage({ write }) {
  const layout = recipe('frameworks', 'app/[locale]/layout.tsx (for each visitor)');
  await write('app/(personal)/[locale]/layout.tsx', layout);
  await write(
    'app/(personal)/[locale]/mine/page.tsx',
    `import { pageMetadata } from 'bh-shell/next';
    import { connection } from 'next/server';
    import shell from '@/shell.json';
    import { Greeting } from '@/components/greeting';
    export const instant = false;
    export default async () => (await connection(), <><Greeting /><p id="rendering">{crypto.randomUUID()}</p></>);
    export const generateMetadata = () => pageMetadata({ title: 'Mine' }, shell);`,
  );
}

for (const command of ['start', 'dev']) {
  test.describe(`next ${command}`, () => {
    let app;
    test.beforeAll(async ({ example, backend }) => {
      test.setTimeout(600_000);
      // The dev server also shows that the proxy runs as edge middleware, which spares a third start.
      if (command === 'dev') {
        await example.write(
          'middleware.ts',
          (await example.read('proxy.ts')).replace('const proxy', 'const middleware'),
        );
        await rm(example.file('proxy.ts'));
      }
      await addPersonalPage(example);
      const config = { redirects: { legacy: true } };
      app = await startNext(example, command, backend.origin('127.0.0.1'), { config });
      // The dev server compiles each route at its first request.
      for (const path of ['/', '/stories/', '/lot/1/', '/mine/', '/icon.svg']) await ask(app, path);
    });
    test.afterAll(() => app?.stop());

    async function comeBack(context, backend) {
      await setCookies(context, {
        ...(await tokensFrom(backend)),
        ...decided('C0003'),
        ...inCurrency('USD'),
      });
    }

    test('a guest browses, changes language and bids, in one page load', async ({
      page,
      backend,
      complaints,
    }) => {
      await openHydrated(page, app.origin);
      await expect(page).toHaveTitle('Bramwell Hale: Highlights');
      await page.getByRole('button', { name: 'Accept all' }).click();
      await pickEuro(page);
      await expect(page.getByText('Welcome, guest. Prices are in EUR.')).toBeVisible();
      await expect(page.locator('bh-price').first()).toContainText(/£8,000.*approx\. €/);
      await expect.poll(() => loadedFonts(page)).toContain('bh-wordmark');

      await link(page, 'A celadon bottle vase').click();
      await page.getByRole('button', { name: 'Bid now' }).click();
      const refreshed = page.waitForResponse((reply) => reply.request().headers().rsc === '1');
      await logIn(page);
      await refreshed;
      expect(await cookiesOf(page.context())).toMatchObject({ 'bh-refresh': { httpOnly: true } });
      await page.getByLabel('Your maximum bid').fill('3500');
      await page.getByRole('button', { name: 'Place bid' }).click();
      await expect(page.getByText('Your bid is placed.')).toBeVisible();
      expect(JSON.parse(backend.calls('/api/account/bids/').at(-1).body)).toMatchObject({
        lotNumber: 2,
        amount: 3500,
      });

      await link(page, 'Stories').click();
      await expect(heading(page)).toHaveText('Stories');
      await expect(link(page, 'Stories')).toHaveAttribute('aria-current', 'page');
      await expect(page).toHaveTitle('Bramwell Hale: Stories');
      expect(await page.evaluate(() => window.firstHeader.isConnected)).toBe(true);

      // Next keeps the layout that it leaves, hidden.
      const header = page.locator('bh-header [part=header]:visible');
      await page.locator('bh-header [hreflang^=fr]').dispatchEvent('click', { composed: true });
      await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
      await expect(header).toHaveAttribute('lang', 'fr-FR');
      await expect(page.locator('bh-header [part=banner]')).toHaveCount(0);
      await page.goBack();
      await expect(header).toHaveAttribute('lang', 'en');

      expect(await page.evaluate(() => !!window.firstHeader)).toBe(true);
      await expect(page.locator('link[rel=prefetch]')).toHaveCount(0);
      expect(complaints).toEqual([]);
    });

    test('a page for each visitor knows them from the first byte, and keeps the header through a refresh', async ({
      page,
      context,
      backend,
      complaints,
    }) => {
      await comeBack(context, backend);
      const { access, refresh } = await cookiesOf(context);
      // A busy machine may miss the prefetch's deadline, which leaves the user to the browser.
      await expect(async () => {
        const html = await (await page.goto(`${app.origin}/mine/`)).text();
        expect(html.replaceAll('<!-- -->', '')).toContain('Welcome, Alex. Prices are in USD.');
        for (const token of [access, refresh]) expect(html).not.toContain(token.value);
      }).toPass({ timeout: 60_000 });

      await openHydrated(page, `${app.origin}/mine/`);
      await expect(page.getByText('Welcome, Alex. Prices are in USD.')).toBeVisible();
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${app.origin}/mine/`);
      const search = page.locator('bh-header input[name=query]');
      await search.fill('vase');
      const rendering = page.locator('#rendering');
      const first = await rendering.textContent();
      // The server logs an error if the tab closes while a reply streams. Chromium may report its end as a failure.
      const refreshed = new Promise((resolve) => {
        for (const end of ['requestfinished', 'requestfailed'])
          page.on(
            end,
            (call) => call.headers().rsc === '1' && !call.headers()['next-router-prefetch'] && resolve(),
          );
      });
      await page.evaluate(() => window.next.router.refresh());
      await refreshed;
      await expect(rendering).not.toHaveText(first);
      await expect(search).toHaveValue('vase');
      expect(await page.evaluate(() => window.firstHeader.isConnected)).toBe(true);
      expect(complaints).toEqual([]);
    });

    if (command === 'dev') {
      test('the proxy runs as edge middleware, fragments included', async ({ example }) => {
        expect(await ask(app, '/_shell/header?locale=fr')).toMatchObject({
          status: 200,
          body: expect.stringContaining(`${app.origin}/fr/stories/`),
        });
        expect(await ask(app, '/stories')).toMatchObject({ status: 308, location: `${app.origin}/stories/` });
        const { middleware } = JSON.parse(await example.read('.next/dev/server/middleware-manifest.json'));
        expect(middleware).toHaveProperty(['/']);
        expect(app.output()).not.toMatch(/error|\[bh-shell\]/i);
      });
      // The two journeys above give React's warnings, which is all that the dev server adds.
      return;
    }

    test('one cached lot page serves a guest and a customer, and becomes the customer’s own in place', async ({
      page,
      context,
      backend,
      complaints,
    }) => {
      await comeBack(context, backend);
      const { access } = await cookiesOf(context);
      // This language is not prerendered.
      const guests = await ask(app, '/nl-be/lot/2/');
      expect(await ask(app, '/nl-be/lot/2/', { Cookie: `access=${access.value}` })).toMatchObject({
        'x-nextjs-cache': 'HIT',
        'cache-control': expect.stringContaining('s-maxage='),
        body: guests.body,
      });
      expect((await ask(app, '/'))['cache-control']).toContain('private');

      // The scripts come after the first paint, as on a slow link.
      const release = await holdBack(page, '**/*.js');
      await page.goto(`${app.origin}/lot/1/`, { waitUntil: 'domcontentloaded' });
      await expect(link(page, 'Log in')).toHaveAttribute('href', /next=%2Flot%2F1%2F$/);
      await layoutShift(page);
      release();
      await expect(link(page, 'Log out')).toBeVisible();
      await expect(page.locator('bh-price')).toContainText(/approx\. (US)?\$/);
      await expect(page.locator('next-route-announcer')).toBeAttached();
      expect([await layoutShift(page), complaints]).toEqual([0, []]);
    });

    test.describe('without JavaScript', () => {
      test.use({ javaScriptEnabled: false });

      test('the header, prices and /logout/ work', async ({ page, context, backend }) => {
        await comeBack(context, backend);
        await page.goto(`${app.origin}/lot/1/`);
        await expect(page.locator('bh-price [part=amount]')).toHaveText(/£8,000.*12,000/);
        await expect(link(page, 'Careers')).toBeVisible();
        await expect(page.getByLabel('Your maximum bid')).toBeHidden();
        await link(page, 'Stories').click();
        await expect(link(page, 'Stories')).toHaveAttribute('aria-current', 'page');

        await page.goto(`${app.origin}/mine/`);
        await expect(page.locator('bh-header [part=currency]')).toContainText('USD');
        const logouts = backend.calls('/api/auth/logout/').length;
        await link(page, 'Log out').click();
        await expect(link(page, 'Log in')).toBeVisible();
        await expect(page).toHaveURL(`${app.origin}/`);
        expect(await cookiesOf(context)).not.toHaveProperty('access');
        expect(backend.calls('/api/auth/logout/')).toHaveLength(logouts + 1);
      });
    });

    test('the router’s prefetch of /logout/ logs nobody out, and a click does', async ({
      page,
      context,
      backend,
    }) => {
      await comeBack(context, backend);
      await openHydrated(page, app.origin);
      const answer = page.waitForResponse(/\/logout\//);
      await page.evaluate(() => window.next.router.prefetch('/logout/'));
      expect((await answer).status()).toBe(403);
      expect(await cookiesOf(context)).toHaveProperty('access');
      await page.evaluate(() => window.next.router.push('/logout/'));
      await expect(link(page, 'Log in')).toBeVisible();
    });

    test('a reset link’s token is in no HTML, and stays out of the address', async ({ page }) => {
      for (const path of ['/mine/', '/lot/1/']) {
        const response = await page.goto(`${app.origin}${path}?a=1&reset-token=secret`);
        expect(await response.text()).not.toContain('secret');
        await expect(page.getByRole('textbox', { name: 'New password' })).toBeVisible();
        await expect(page.locator('next-route-announcer')).toBeAttached();
        expect(page.url()).toBe(`${app.origin}${path}?a=1`);
      }
    });

    test('the head is Next’s metadata', async ({ page }) => {
      await page.goto(`${app.origin}/fr/lot/1/?utm=1`);
      const expected = [
        ['link[rel=canonical]', 'href', `${app.origin}/fr/lot/1/`],
        ['link[hreflang=x-default]', 'href', `${app.origin}/lot/1/`],
        ['link[rel=alternate][hreflang=nl-BE]', 'href', `${app.origin}/nl-be/lot/1/`],
        ['meta[name=description]', 'content', 'Lot 1: Harbour at first light'],
        ['meta[property="og:type"]', 'content', 'website'],
        ['meta[property="og:locale"]', 'content', 'fr_FR'],
        ['meta[property="og:image"]', 'content', `${app.origin}/icon.svg`],
        ['meta[name="twitter:card"]', 'content', 'summary_large_image'],
      ];
      for (const [selector, name, value] of expected)
        await expect(page.locator(selector)).toHaveAttribute(name, value);
      expect(JSON.parse(await page.locator('[type="application/ld+json"]').textContent())['@type']).toBe(
        'Product',
      );
    });

    test('the proxy redirects in one hop, to origins from the config alone', async () => {
      const answers = [
        ['/live_auctions/12/lot/3?a=1', {}, 308, `${app.origin}/auction/12/lot/3/?a=1`],
        ['/', { 'Accept-Language': 'nl' }, 307, `${app.origin}/nl-be/`],
        ['/stories', { Host: 'preview.test' }, 308, '/stories/'],
        ['/', { Host: 'preview.test', 'Accept-Language': 'fr' }, 307, '/fr/'],
      ];
      for (const [path, headers, status, location] of answers) {
        expect(await ask(app, path, headers)).toMatchObject({ status, location });
      }
      expect((await ask(app, '/stories/', { Host: 'preview.test' })).body).not.toContain('//preview.test');
      for (const path of ['/nowhere/', '/favicon.ico']) expect((await ask(app, path)).status).toBe(404);
      expect((await ask(app, '/_shell/header')).body).toMatch(/^<bh-header data-rendered/);
      expect(app.output()).not.toMatch(/error|⚠|\[bh-shell\]/i);
    });
  });
}
