import {
  acceptCookies,
  button,
  currencyButton,
  dialogOf,
  hydrateHeader,
  link,
  logIn,
  pickCurrency,
  SIGNUP,
  subscribe,
  wheelScrolls,
} from './visitor.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';
import { HTMX, TURBO } from './libraries.js';

const TALL = '<div style="height: 3000px"></div>';
const NO_MODAL_HOST = ALL_TAGS.replace('<bh-modal-host></bh-modal-host>', '');
const LONG_LIVED = ['window', 'document', 'document.body', 'navigation', 'cookieStore'];
const KEPT_NODES = ['header.shadowRoot', "header.shadowRoot.querySelector('.shell')"];

/** The types of the listeners on each of these expressions, as the developer tools see them. */
async function listenersOn(page, expressions) {
  const session = await page.context().newCDPSession(page);
  const found = {};
  for (const expression of expressions) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    found[expression] = listeners.map(({ type }) => type).sort();
  }
  return found;
}

test('a modal that is opened again and again leaves no nodes behind', async ({ page, open }) => {
  await open({ config: { weChat: 'https://example.com/wechat' } });
  await acceptCookies(page);
  const session = await page.context().newCDPSession(page);
  // In the page, since a locator would hold on to what it found.
  const openEach = () =>
    page.evaluate(async () => {
      const roots = ['bh-modal-host', 'bh-consent'].map((tag) => document.querySelector(tag).shadowRoot);
      const shows = (selector) => roots.some((root) => root.querySelector(selector));
      const until = async (holds) => {
        while (!holds()) await new Promise(requestAnimationFrame);
      };
      for (const name of ['CURRENCY', 'LOGIN', 'CREATE_ACCOUNT', 'NEWSLETTER', 'CONSENT']) {
        if (name === 'CONSENT') window.BhShell.openConsent();
        else window.BhShell.openModal(name);
        await until(() => shows(name === 'CURRENCY' ? 'dialog img' : 'dialog'));
        window.BhShell.closeModal();
        await until(() => !shows('dialog'));
      }
    });
  async function countNodes() {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).nodes;
  }
  await openEach();
  const once = await countNodes();
  for (let round = 0; round < 6; round++) await openEach();
  await expect.poll(countNodes).toBeLessThan(once + 20);
});

test('elements that are removed and re-added work on, and leak no listener', async ({
  page,
  site,
  open,
  logs,
}) => {
  await open();
  await acceptCookies(page);
  await page.evaluate(() => (window.header = document.querySelector('bh-header')));
  const use = async (code) => {
    await hydrateHeader(page);
    await pickCurrency(page, code);
    return listenersOn(page, [...LONG_LIVED, ...KEPT_NODES]);
  };
  const before = await use('JPY');
  await page.evaluate(async () => {
    const tags = [...document.body.children];
    for (let round = 0; round < 10; round++) {
      document.body.replaceChildren();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(...tags);
    }
  });
  expect(await use('USD')).toEqual(before);
  await subscribe(page);
  expect(site.calls(SIGNUP)).toHaveLength(1);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a moved element keeps what was typed, and its box stays on top', async ({ page, open }) => {
  await open({
    body: `${ALL_TAGS}<div id="new" style="transform: scale(1); overflow: hidden; height: 200px"></div>`,
  });
  await hydrateHeader(page);
  await page.getByRole('searchbox').fill('jade');
  const box = await page.locator('bh-consent [part=box]').boundingBox();
  await page.evaluate(() =>
    document.getElementById('new').append(...document.querySelectorAll('bh-header, bh-consent')),
  );
  await expect(page.getByRole('searchbox')).toHaveValue('jade');
  await expect.poll(() => page.locator('bh-consent [part=box]').boundingBox()).toEqual(box);
  await acceptCookies(page);
  await pickCurrency(page);
});

for (const [change, act] of Object.entries({
  moved: (header) => document.body.prepend(header),
  removed: (header) => header.remove(),
})) {
  test(`a header ${change} with its menu open leaves the page scrolling`, async ({ page, open }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await open({ body: `<bh-header></bh-header>${TALL}` });
    await button(page, 'Menu').click();
    await page.locator('bh-header').evaluate(act);
    await expect.poll(() => wheelScrolls(page)).toBe(true);
  });
}

test('with every tag there twice, boxes and modals show once', async ({ page, open, logs }) => {
  await open({ body: ALL_TAGS + ALL_TAGS });
  await expect(button(page, 'Accept all')).toHaveCount(1);
  await acceptCookies(page);
  await currencyButton(page).last().click();
  await dialogOf(page).locator('label', { hasText: 'JPY' }).click();
  await button(page, 'Done').click();
  await expect(currencyButton(page)).toHaveText(['JPY', 'JPY']);

  await page.evaluate(
    (count) => [...document.body.children].slice(0, count).forEach((tag) => tag.remove()),
    5,
  );
  await logIn(page);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('after innerHTML swaps the body, the open modal comes back', async ({ page, open, logs }) => {
  await open({ body: NO_MODAL_HOST + TALL });
  await currencyButton(page).click();
  await expect(dialogOf(page)).toBeVisible();
  await page.evaluate((html) => (document.body.innerHTML = html), NO_MODAL_HOST + TALL);
  await button(page, 'Done').click();
  await acceptCookies(page);
  await pickCurrency(page);
  await expect(page.locator('bh-modal-host')).toHaveCount(1);
  await expect.poll(() => wheelScrolls(page)).toBe(true);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('follows Turbo forward and back, without leaking listeners', async ({ page, site, open, logs }) => {
  await open({ head: TURBO, body: NO_MODAL_HOST + TALL });
  await page.evaluate(() => {
    window.visits = 0;
    document.addEventListener('turbo:render', () => window.visits++);
  });
  const rendered = (count) => page.waitForFunction((count) => window.visits === count, count);
  await acceptCookies(page);
  await hydrateHeader(page);
  await pickCurrency(page);
  const before = await listenersOn(page, LONG_LIVED);

  await link(page, 'Stories').click();
  await rendered(1);
  await expect(link(page, 'Stories')).toHaveAttribute('aria-current', 'page');
  await pickCurrency(page, 'USD');

  // Turbo keeps a copy of the body that it leaves, which must not hold the open modal's scroll lock.
  await currencyButton(page).click();
  await expect(dialogOf(page)).toBeVisible();
  await page.evaluate(() => window.Turbo.visit('/services/'));
  await rendered(2);
  await expect(dialogOf(page)).toBeHidden();
  await page.goBack();
  await rendered(3);
  await expect(page).toHaveURL(`${site.origin()}/stories/`);
  await expect.poll(() => wheelScrolls(page)).toBe(true);
  await pickCurrency(page, 'CHF');
  await expect(page.locator('bh-modal-host')).toHaveCount(1);
  expect(await listenersOn(page, LONG_LIVED)).toEqual(before);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

for (const [hostTag, tags] of Object.entries({ with: ALL_TAGS, without: NO_MODAL_HOST })) {
  test(`htmx swaps the body under a toast, ${hostTag} a modal host`, async ({ page, open, logs }) => {
    await open({ head: HTMX, body: `${tags}<p hx-boost="true"><a href="/next/">Next page</a></p>` });
    await acceptCookies(page);
    await hydrateHeader(page);
    await page.evaluate(() => {
      window.samePage = true;
      window.BhShell.toast('Saved');
    });
    await expect(page.getByText('Saved')).toBeVisible();
    await page.getByText('Next page').click();
    await expect(page).toHaveURL(/\/next\/$/);
    await pickCurrency(page);
    await page.goBack();
    await pickCurrency(page, 'USD');
    expect(await page.evaluate(() => window.samePage)).toBe(true);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}
