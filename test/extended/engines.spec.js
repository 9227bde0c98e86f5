// The main jobs, in the engines that Playwright does not drive.
import { SAMPLE_ACCOUNT } from '../../demo/backend/index.js';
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
