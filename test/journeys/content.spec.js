import { prefetch, renderShell, resolveVisit } from 'bh-shell/server';
import { recipe } from '../support/recipes.js';
import { expect, expectAccessible, EXTENDED, pollAhead, test, visit } from './support/fixtures.js';
import { build, importMapOf, shiftOnLoad } from './support/built.js';
import { Header, ShellProvider } from 'bh-shell/react';
import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';

const FILE = '/content.json';
const MINUTE = 60_000;
const NOW = Date.parse('2027-03-01T12:00:00Z');
const inMinutes = (count) => new Date(NOW + count * MINUTE).toISOString();
const menu = (label) => ({
  navigation: [
    { label: 'Buy', children: ['upcoming'] },
    { label, href: '/wine/' },
  ],
});

const link = (page, name) => page.locator('bh-header').getByRole('link', { name, exact: true });
const notice = (page) => page.locator('bh-header [part=announcement]');
const tabs = (page) => page.locator('bh-header nav > ul > li > a').allTextContents();
const publish = (site, json) =>
  site.handle(FILE, (c) => c.json(json, 200, { 'Access-Control-Allow-Origin': '*' }));

test('a partner’s page, pinned by hash under a strict policy, follows the content', async ({
  page,
  site,
  logs,
}) => {
  const api = site.origin();
  const built = build(site, { brands: { main: { baseUrl: api } }, contentUrl: FILE });
  const { cdn, hashes } = built;
  const importMap = importMapOf(built);
  const policy = recipe('csp', 'policy.txt')
    .replaceAll('https://cdn.example.com', new URL(cdn).origin)
    .replace('https://api.example.com', api)
    .replace('script-src', "script-src 'nonce-n'")
    .replaceAll('\n', ' ');
  site.serve({
    html: `<!doctype html><html lang="en">${importMap.replace('<script', '<script nonce="n"')}<script src="${cdn}/bh-shell.js" integrity="${hashes['bh-shell.js']}" crossorigin="anonymous" async></script><bh-header></bh-header>`,
    headers: { 'Content-Security-Policy': policy },
  });
  await page.clock.install({ time: NOW });
  publish(site, menu('Wine'));
  await visit(page, site.origin('partner.localhost'));
  await expect(link(page, 'Wine')).toHaveAttribute('href', `${api}/wine/`);

  publish(site, {
    ...menu('Port'),
    announcement: { text: '<b>Last days</b>', from: inMinutes(30), until: inMinutes(600) },
  });
  await pollAhead(page, () => tabs(page), MINUTE / 2).toEqual(['Port']);
  await expect(notice(page)).toHaveCount(0);
  await page.clock.fastForward(30 * MINUTE);
  await expect(notice(page)).toHaveText('<b>Last days</b>');
  expect(logs).toEqual({ warnings: [], errors: [] });

  site.handle(FILE, (c) => c.text('Down', 503, { 'Access-Control-Allow-Origin': '*' }));
  await page.reload();
  await pollAhead(page, () => logs.warnings.join(), MINUTE).toContain('it answered 503');
  expect(await tabs(page)).toEqual(['Port']);
  await expect(notice(page)).toBeVisible();

  await page.clock.fastForward(600 * MINUTE);
  await expect(notice(page)).toHaveCount(0);
  expect(logs.warnings.filter((text) => text.includes('503'))).toHaveLength(1);
});

test('later pages paint the kept copy with the loader alone, and ask once a minute', async ({
  page,
  site,
  open,
}) => {
  publish(site, menu('Wine'));
  await open({ config: { contentUrl: FILE } });
  await expect(link(page, 'Wine')).toBeVisible();
  await page.evaluate(() => localStorage.setItem('bh-shell:announcement', '[]'));
  await page.reload();
  // The code that would ask has run once it has dropped this.
  await page.waitForFunction(() => !localStorage.getItem('bh-shell:announcement'));
  await page.route('**/chunks/**', (route) => route.abort());
  await page.reload();
  await expect(link(page, 'Wine')).toBeVisible();
  expect(site.calls(FILE)).toHaveLength(1);
});

test('only an open menu, or the focused link, holds its own change back', async ({ page, site, open }) => {
  const expectShown = (labels, text) =>
    pollAhead(page, async () => [await tabs(page), await notice(page).allTextContents()], MINUTE / 2).toEqual(
      [labels, [text]],
    );
  const announce = (text, ...labels) =>
    publish(site, {
      navigation: [...menu(labels[0]).navigation, ...labels.slice(1)],
      announcement: { text },
    });
  await page.clock.install();
  announce('First', 'Wine');
  await open({ config: { contentUrl: FILE } });

  await page.getByText('Buy', { exact: true }).click();
  announce('Sale postponed', 'Port');
  await expectShown(['Wine'], 'Sale postponed');
  await expect(link(page, 'Upcoming auctions')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectShown(['Port'], 'Sale postponed');

  await link(page, 'Port').focus();
  announce('Third', 'Port', 'stories');
  await expectShown(['Port', 'Stories'], 'Third');
  announce('Fourth', 'Madeira');
  await expectShown(['Port', 'Stories'], 'Fourth');
  await expect(link(page, 'Port')).toBeFocused();
  await page.locator('bh-header [part=currency]').focus();
  await expectShown(['Madeira'], 'Fourth');
});

test('a file on the page’s own origin gets its cookies', async ({ page, context, site, open }) => {
  await context.addCookies([{ name: 'staging', value: 'yes', url: site.origin() }]);
  site.handle(FILE, (c) =>
    c.req.header('Cookie')?.includes('staging') ? c.json(menu('Wine')) : c.text('', 401),
  );
  await open({ config: { contentUrl: FILE } });
  await expect(link(page, 'Wine')).toBeVisible();
});

test.describe('a newer copy never gives way to an older', EXTENDED, () => {
  /** The header and footer of a server that has this content now. */
  async function served(site, json, contentUrl) {
    const visit = resolveVisit(new Request(site.origin()), { contentUrl });
    return renderShell(await prefetch(visit, { fetch: () => Response.json(json), timeout: 20_000 }));
  }
  const expectTabs = (page, label) => expect.poll(() => tabs(page)).toEqual([label]);
  const isKept = (page, label) =>
    page.waitForFunction((text) => Object.values(localStorage).join().includes(text), label);

  for (const [minutes, host] of [
    [-10, undefined],
    [10, undefined],
    [-10, 'cdn.localhost'],
    [10, 'cdn.localhost'],
  ]) {
    test(`with a clock ${minutes} minutes off, and the file on ${host ?? 'the page’s host'}`, async ({
      page,
      site,
      open,
    }) => {
      const config = { contentUrl: site.origin(host) + FILE };
      const { header: cached } = await served(site, menu('Wine'), config.contentUrl);
      // The cached page is as old as the clock is slow, and so looks the fresher.
      const older = cached.replace(/(?<="fetchedAt":)\d+/, (time) => time - 10 * MINUTE);
      await page.clock.install({ time: Date.now() + minutes * MINUTE });
      publish(site, menu('Port'));
      await open({ config });
      await isKept(page, 'Port');
      await page.clock.fastForward(MINUTE / 2);
      await open({ config, body: older });
      await expectTabs(page, 'Port');

      publish(site, menu('Madeira'));
      const { header } = await served(site, menu('Madeira'), config.contentUrl);
      await open({ config, body: header.replace(/(?<="fetchedAt":)\d+/, (time) => Number(time) + 1000) });
      await isKept(page, 'Madeira');
      await page.route('**/chunks/**', (route) => route.abort());
      for (const body of [older, '<bh-header></bh-header>']) {
        await open({ config, body });
        await expectTabs(page, 'Madeira');
      }
    });
  }

  test('where a change was undone', async ({ page, site, open }) => {
    const config = { contentUrl: site.origin() + FILE };
    const pages = [];
    for (const label of ['Wine', 'Port', 'Wine'])
      pages.push((await served(site, menu(label), config.contentUrl)).header);
    for (const body of [pages[0], pages[2]]) {
      await open({ config, body });
      await isKept(page, /"fetchedAt":\d+/.exec(body)[0]);
    }
    await open({ config, body: pages[1] });
    await expectTabs(page, 'Wine');
  });

  test('where the file is on another host, and is down', async ({ page, site, open }) => {
    const config = { contentUrl: site.origin('cdn.localhost') + FILE };
    const { header } = await served(site, menu('Wine'), config.contentUrl);
    publish(site, menu('Port'));
    await open({ config });
    await isKept(page, 'Port');
    site.handle(FILE, (c) => c.text('Down', 503));
    await open({ config, body: header });
    await expectTabs(page, 'Port');
  });

  test('where storage is full', async ({ page, site, open }) => {
    await page.clock.install();
    publish(site, { announcement: { text: 'On time' } });
    await open({ config: { contentUrl: FILE } });
    await isKept(page, 'On time');
    await page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1;) {
        try {
          localStorage.setItem(count++, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    const text = 'The sale is postponed until further notice';
    publish(site, { announcement: { text } });
    await pollAhead(page, () => notice(page).textContent(), MINUTE / 2).toBe(text);
    expect(await page.evaluate(() => Object.values(localStorage).join().includes('On time'))).toBe(false);
    await page.reload();
    await expect(notice(page)).toHaveText(text);
  });

  test('where only one of the tags comes from the server', async ({ page, site, open }) => {
    const config = { contentUrl: site.origin() + FILE };
    const json = { ...menu('Port'), footer: [{ label: 'Cellar', href: '/cellar/' }] };
    const { header, footer } = await served(site, json, config.contentUrl);
    const cellar = page.getByRole('link', { name: 'Cellar' });
    publish(site, json);
    await open({ config, body: `${header}<bh-footer></bh-footer>` });
    await expect(cellar).toBeVisible();

    await page.evaluate(() => localStorage.clear());
    await page.route('**/chunks/**', (route) => route.abort());
    await open({ config, body: footer });
    await expect(page.locator('bh-footer [data-wrapper]')).toBeAttached();
    await expect(cellar).toBeVisible();
  });
});

test('a page takes the server’s copy over an older kept one, and makes no call', async ({
  page,
  site,
  open,
}) => {
  const config = { contentUrl: site.origin() + FILE };
  publish(site, menu('Wine'));
  await open({ config });
  await expect(link(page, 'Wine')).toBeVisible();
  const served = await prefetch(resolveVisit(new Request(site.origin()), config), {
    fetch: () => Response.json(menu('Port')),
    timeout: 20_000,
  });
  await open({ config, body: renderShell(served).header });
  await page.waitForFunction(() => Object.values(localStorage).join().includes('Port'));
  expect([await tabs(page), site.calls(FILE).length]).toEqual([['Port'], 1]);
});

test('a dismissal holds until the text changes, and the slot outranks the config', async ({ page, open }) => {
  const announce = (text, body) =>
    open({ config: { announcement: { text, href: '/sell/', dismissible: true } }, body });
  await announce('Last days');
  await expectAccessible(page);
  await expect(page.locator('bh-header [data-action=dismiss] svg')).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss the announcement' }).press('Enter');
  await expect(notice(page)).toHaveCount(0);
  await expect(page.locator('bh-header [part=logo]')).toBeFocused();
  await announce('Last days');
  await expect(link(page, 'Sell')).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
  await announce('Last hours');
  await expect(link(page, 'Last hours')).toBeVisible();
  await announce('Last hours', '<bh-header><p slot="announcement">Ours</p></bh-header>');
  await expect(page.getByText('Ours', { exact: true })).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

test.describe('nothing shifts for an announcement', EXTENDED, () => {
  test.use({ viewport: { width: 320, height: 700 } });
  const text = {
    en: 'Last days',
    fr: 'Derniers jours pour confier vos "objets" à nos ventes de printemps \\ 春',
  };
  const pageOf = ({ cdn, read }, { hasScript = true, header = '<bh-header></bh-header>' } = {}) => ({
    html: `<!doctype html><html lang="fr"><link rel="stylesheet" href="${cdn}/reserve.css">${hasScript ? `<script>${read('reserve.js')}</script>` : ''}<script src="${cdn}/bh-shell.js" async></script>${header}<main>Page</main>`,
  });
  const remembered = (page, pattern) =>
    expect
      .poll(() => page.evaluate(() => localStorage.getItem('bh-shell:announcement') ?? ''))
      .toMatch(pattern);

  test('that the build knows, with reserve.css alone', async ({ page, site }) => {
    const shell = build(site, { announcement: { text }, brands: { main: {}, cars: { announcement: null } } });
    for (const [attributes, shown] of [
      ['', [text.fr]],
      ['locale="en"', [text.en]],
      ['brand="cars"', []],
    ]) {
      site.serve(pageOf(shell, { hasScript: false, header: `<bh-header ${attributes}></bh-header>` }));
      expect(await shiftOnLoad(page, site.origin())).toBe(0);
      await expect(notice(page)).toHaveText(shown);
    }
  });

  test('that starts after the build, or has ended since', async ({ page, site }) => {
    const inHours = (count) => Date.now() + count * 60 * MINUTE;
    const [from, until] = [1, 3].map((count) => new Date(inHours(count)).toISOString());
    site.serve(pageOf(build(site, { announcement: { text, from, until } })));
    for (const [hours, count] of [
      [2, 1],
      [4, 0],
    ]) {
      await page.clock.setFixedTime(inHours(hours));
      expect(await shiftOnLoad(page, site.origin())).toBe(0);
      await expect(notice(page)).toHaveCount(count);
    }
  });

  test('that differs from the one in the built HTML', async ({ page, site }) => {
    await page.clock.install();
    const shell = build(site, { contentUrl: FILE, announcement: { text: 'Built in' } });
    site.serve(pageOf(shell, { header: shell.read('html/main/fr/header.html') }));
    expect(await shiftOnLoad(page, site.origin())).toBe(0);
    for (const [announcement, kept, shown] of [
      [{ text }, /Derniers/, [text.fr]],
      [null, /^\[]$/, []],
      [undefined, /^$/, ['Built in']],
    ]) {
      publish(site, { announcement });
      await pollAhead(
        page,
        () => page.evaluate(() => localStorage.getItem('bh-shell:announcement') ?? ''),
        MINUTE,
      ).toMatch(kept);
      expect(await shiftOnLoad(page, site.origin())).toBe(0);
      await expect(notice(page)).toHaveText(shown);
    }
  });

  test('that the kept copy knows, or that was dismissed, in a cached page too', async ({ page, site }) => {
    const content = { announcement: { text, dismissible: true } };
    publish(site, content);
    const shell = build(site, { contentUrl: FILE });
    site.serve(pageOf(shell, { header: '<bh-header locale="en"></bh-header>' }));
    await visit(page, site.origin());
    await remembered(page, /Derniers/);
    site.serve(pageOf(shell));
    expect(await shiftOnLoad(page, site.origin())).toBe(0);
    await page.getByRole('button', { name: 'Fermer l’annonce' }).click();
    site.serve(pageOf(shell, renderShell(resolveVisit(new Request(`${site.origin()}/fr/`), content))));
    expect(await shiftOnLoad(page, site.origin())).toBe(0);
    await expect(notice(page)).toHaveCount(0);

    const app = renderToString(h(ShellProvider, { config: { ...content, locale: 'fr' } }, h(Header)));
    site.serve(pageOf(shell, { hasScript: false, header: app }));
    expect(await shiftOnLoad(page, site.origin())).toBe(0);
  });

  test('of a brand that the host selects', async ({ page, site }) => {
    site.serve(
      pageOf(build(site, { brands: { us: { hosts: ['us.bh.localhost'], announcement: { text } } } })),
    );
    for (const [host, count] of [
      ['us.bh.localhost', 1],
      ['www.bh.localhost', 0],
    ]) {
      expect(await shiftOnLoad(page, site.origin(host))).toBe(0);
      await expect(notice(page)).toHaveCount(count);
    }
  });
});

test('the demo’s console publishes to /adopt/', EXTENDED, async ({ page, demo }) => {
  await page.goto(`${demo.origin()}/console/`);
  await page.getByLabel('Announcement').fill('Viewing on Sunday');
  await page.getByLabel('Menu item').fill('Journal');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('status')).toContainText('Journal');
  await visit(page, `${demo.origin('localhost')}/adopt/?step=1`);
  await expect(notice(page)).toHaveText('Viewing on Sunday');
  await expect(link(page, 'Journal')).toBeVisible();
});
