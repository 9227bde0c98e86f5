// The main jobs, in the engines that Playwright does not drive.
import { renderShell, resolveVisit } from 'bh-shell/server';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { threeBrands } from '../journeys/support/account.js';
import { expect } from '../journeys/support/fixtures.js';
import { ALL_TAGS } from '../journeys/support/site.js';
import { KEYS } from '../webdriver/browser.js';
import { ENGINES, skipWithout, test } from '../webdriver/fixtures.js';
import { visitorIn } from '../webdriver/visitor.js';

const HEAD = `<script>window.errors = []; addEventListener('error', (event) => errors.push(event.message)); addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))</script>
<script type="text/plain" class="optanon-category-C0002">window.measured = true</script>`;
const PRICE = '<bh-price amount="8000" currency="GBP"></bh-price>';

function testMainJobs() {
  for (const size of [
    { width: 1366, height: 800 },
    { width: 375, height: 667 },
  ]) {
    test(`at ${size.width} px, consent, currency and sign-in carry to a sibling site`, async ({
      window: browser,
      site,
    }) => {
      const { open, click, type, reach, find } = visitorIn(browser);
      const expectState = (state) =>
        expect.poll(() => browser.evaluate(() => window.BhShell?.getState())).toMatchObject(state);
      const expectNoErrors = async () => expect(await browser.evaluate(() => window.errors)).toEqual([]);
      async function clickInMenu(selector) {
        if (!(await find(selector))) await click('.toggle');
        await click(selector);
      }
      const config = threeBrands(site, { handlerUrl: site.origin() });
      site.serve({ config, head: HEAD, body: ALL_TAGS.replace('</main>', `${PRICE}</main>`) });

      await open(site.origin(), size);
      const boxOf = async (selector) =>
        browser.evaluate((element) => element.getBoundingClientRect().toJSON(), await reach(selector));
      expect((await boxOf('[part=box]')).top).toBeGreaterThan((await boxOf('header')).bottom);
      expect(await browser.evaluate(() => 'measured' in window)).toBe(false);
      await click('button', 'Accept all');
      await expect.poll(() => browser.evaluate(() => window.measured)).toBe(true);

      await clickInMenu('header [part=currency]');
      await type('dialog [type=search]', 'hkd');
      await click('dialog label', 'HKD');
      await click('dialog .close');
      await reach('[part=converted]', 'HK$');

      await clickInMenu('header .login');
      await type('dialog [name=email]', SAMPLE_ACCOUNT.email);
      await type('dialog [name=password]', SAMPLE_ACCOUNT.password + KEYS.enter);
      const user = { email: SAMPLE_ACCOUNT.email };
      await expectState({ persona: 'logged-in', user, modal: null });
      await expectNoErrors();

      await open(site.origin('us.bh.localhost'), size);
      await expectState({ persona: 'logged-in', user, currency: 'HKD', consent: { C0002: true } });
      await reach('[part=converted]', 'HK$');
      expect(await find('[part=box]')).toBeNull();

      await type('footer [name=email]', `reader@example.com${KEYS.enter}`);
      await reach('footer [role=status]', 'You are subscribed');
      await click('footer button', 'Cookie settings');
      await click('dialog button', 'Reject all');
      await clickInMenu('header [data-action=logout]');
      await expectState({ persona: 'guest', consent: { C0002: false } });
      await expectNoErrors();
    });
  }

  test('without the loader, the open menu starts under the bar, which shows one icon', async ({
    window: browser,
    site,
  }) => {
    const { open, click, reach, find } = visitorIn(browser);
    const visit = resolveVisit(new Request(site.origin()), {
      announcement: { text: 'Consign now. '.repeat(9) },
    });
    site.serve({
      html: `<!doctype html><body style="margin: 0">${renderShell(visit, { overlay: true }).header}`,
    });
    const read = async (selector, work) => browser.evaluate(work, await reach(selector));
    await open(site.origin(), { width: 375, height: 667 });
    await click('.toggle');
    const menuTop = await read('#menu', (menu) => menu.getBoundingClientRect().top);
    expect(await read('.bar', (bar) => bar.getBoundingClientRect().bottom)).toBeCloseTo(menuTop, -1);
    expect(await read('nav a', (link) => getComputedStyle(link).color)).toBe('rgb(26, 24, 22)');
    expect([!!(await find('.menu-icon')), !!(await find('.toggle .close-icon'))]).toEqual([false, true]);
    await click('.toggle');
    expect([!!(await find('.menu-icon')), !!(await find('.toggle .close-icon'))]).toEqual([true, false]);
    expect(await read('.bar', (bar) => bar.getBoundingClientRect().top)).toBeGreaterThan(0);
  });

  test('the focus and an anchor stay clear of a sticky header’s row, whose search works', async ({
    window: browser,
    site,
  }) => {
    const { open, type, reach } = visitorIn(browser);
    const fields = [0, 1, 2, 3, 4, 5].map((n) => `<p style="height: 300px"><input id="f${n}"></p>`).join('');
    site.serve({ body: `<bh-header sticky></bh-header>${fields}` });
    const topOf = (id) =>
      browser.evaluate((id) => document.getElementById(id).getBoundingClientRect().top, id);
    await open(`${site.origin()}/#f2`, { width: 375, height: 667 });
    await reach('bh-header[data-stuck]');
    await expect.poll(() => topOf('f2')).toBeGreaterThan(61);
    await browser.evaluate(() => scrollBy(0, 50));
    await type('#f3', KEYS.shift + KEYS.tab);
    await expect.poll(() => topOf('f2')).toBeGreaterThan(61);

    await type('[name=query]', `vase${KEYS.enter}`);
    await expect.poll(() => browser.evaluate(() => location.search)).toBe('?query=vase');
  });

  test('Back does not bring the suggestions back', async ({ window: browser, site }) => {
    const { type, reach, find } = visitorIn(browser);
    site.handle('/api/suggest/', (c) => c.json([{ label: 'A vase', href: '/lot/1/' }]));
    site.serve({ config: { endpoints: { suggest: '/api/suggest/' } }, body: '<bh-header></bh-header>' });
    // Not in a frame, which Back would load anew.
    await browser.goto(site.origin());
    await type('[name=query]', 'vase');
    await reach('[role=option]');
    await browser.evaluate(() => (window.isKept = true));
    await browser.goto(`${site.origin()}/elsewhere/`);
    await browser.back();
    await expect.poll(() => browser.evaluate(() => window.isKept)).toBe(true);
    await expect.poll(() => find('[role=option]')).toBeNull();
  });
}

for (const [engine, { name }] of Object.entries(ENGINES)) {
  test.describe(`in ${name}`, () => {
    skipWithout(engine);
    test.use({ engine });
    testMainJobs();
  });
}
