import { readdirSync, readFileSync } from 'node:fs';
import {
  acceptCookies,
  button,
  dialogOf,
  fullConfig,
  link,
  logIn,
  pickCurrency,
  subscribe,
  useEverything,
  wheelScrolls,
} from './visitor.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';

test('without a doctype, the menu and a modal lock the scroll and let go', async ({ page, site, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open({ html: `<script src="${site.loader}"></script>${ALL_TAGS}<div style="height: 3000px"></div>` });
  expect(await page.evaluate(() => document.compatMode)).toBe('BackCompat');
  await acceptCookies(page);

  await button(page, 'Menu').click();
  expect(await wheelScrolls(page)).toBe(false);
  await link(page, 'Log in').click();
  await expect(dialogOf(page)).toBeVisible();
  expect(await wheelScrolls(page)).toBe(false);
  await page.keyboard.press('Escape');
  await expect.poll(() => wheelScrolls(page)).toBe(true);
});

test('in windows-1252, Chinese is shown and searched for', async ({ page, site, open }) => {
  await open({ lang: 'zh-CN', headers: { 'Content-Type': 'text/html; charset=windows-1252' } });
  expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252');
  await expect(page.locator('bh-header summary')).toHaveText('简体中文');
  await page.evaluate(() => window.BhShell.openModal('LOGIN'));
  await expect(dialogOf(page).getByLabel('密码')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('searchbox').fill('青花瓷');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site.origin()}/zh-cn/search/?query=${encodeURIComponent('青花瓷')}`);
});

test('every script file is ASCII', () => {
  const files = ['bh-shell.js', ...readdirSync('dist/chunks').map((name) => `chunks/${name}`)];
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter((file) => readFileSync(`dist/${file}`).some((byte) => byte > 127))).toEqual([]);
});

test('no button submits a form that wraps the page', async ({ page, site, open }) => {
  await open({
    body: `<form id="page" onsubmit="submits++; return false">${ALL_TAGS}<button>Host</button></form><script>submits = 0</script>`,
  });
  await acceptCookies(page);
  await pickCurrency(page);
  await subscribe(page);
  await logIn(page);
  await button(page, 'Cookie settings').click();
  await button(page, 'Save choices').click();
  expect(await page.evaluate(() => window.submits)).toBe(0);
  await button(page, 'Host').click();
  expect(await page.evaluate(() => window.submits)).toBe(1);

  await button(page, 'Search').click();
  await expect(page).toHaveURL(`${site.origin()}/search/?query=`);
});

test('under <base href> and without <main>, the skip link, links and calls work', async ({
  page,
  site,
  open,
}) => {
  await open({
    path: '/lots/1/',
    head: `<base href="${site.origin('static.example')}/assets/">`,
    body: ALL_TAGS.replace(/<main.*main>/, '<script></script><div id="text">Lot 1</div>'),
  });
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await expect(page.locator('#text')).toBeFocused();
  await expect(page).toHaveURL(`${site.origin()}/lots/1/`);

  await acceptCookies(page);
  await pickCurrency(page);
  await logIn(page);
  expect(await page.evaluate(() => window.BhShell.query('lots', '/api/account/followed-lots/'))).toHaveLength(
    3,
  );
  await link(page, 'Stories').click();
  await expect(page).toHaveURL(`${site.origin()}/stories/`);
  expect(site.requests.filter(({ url }) => url.includes('static.example'))).toEqual([]);
});

test('works without what came after Chrome 120 and Safari 17.0', async ({ page, site, open, logs }) => {
  await page.addInitScript(() => {
    for (const [owner, names] of [
      [Promise, 'withResolvers try'],
      [AbortSignal, 'any'],
      [URL, 'parse'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [RegExp, 'escape'],
      [Error, 'isError'],
      [Uint8Array, 'fromBase64 fromHex'],
      [Uint8Array.prototype, 'toBase64 toHex'],
      [Set.prototype, 'union intersection difference isSubsetOf'],
      [Iterator.prototype, 'map filter flatMap find some every reduce forEach take drop toArray'],
      [Response.prototype, 'bytes'],
      [ReadableStream.prototype, 'values'],
      [Element.prototype, 'checkVisibility moveBefore setHTMLUnsafe'],
      [window, 'requestIdleCallback navigation cookieStore scheduler CloseWatcher'],
    ]) {
      for (const name of names.split(' '))
        Object.defineProperty(owner, name, { value: undefined, configurable: true, writable: true });
    }
  });
  await open({ config: fullConfig(site) });
  await useEverything(page, site);
  expect(logs).toEqual({ warnings: [], errors: [] });
});
