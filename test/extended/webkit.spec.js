import { SAMPLE_ACCOUNT } from '../../demo/backend/index.js';
import { findWebKit } from '../../scripts/programs.mjs';
import { threeBrands } from '../journeys/support/account.js';
import { expect, test as base } from '../journeys/support/fixtures.js';
import { ALL_TAGS } from '../journeys/support/site.js';
import { KEYS, launchWebKit } from '../webkit/browser.js';
import { WEBKIT_MISSING } from '../webkit/processes.js';
import { visitorIn } from '../webkit/visitor.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async webKit({}, use) {
    const browser = await launchWebKit();
    await use(browser);
    await browser.close();
  },
});

test.skip(!findWebKit() && !process.env.CI, WEBKIT_MISSING);

const HEAD = `<script>window.errors = []; addEventListener('error', (event) => errors.push(event.message)); addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))</script>
<script type="text/plain" class="optanon-category-C0002">window.measured = true</script>`;
const PRICE = '<bh-price amount="8000" currency="GBP"></bh-price>';

for (const size of [
  { width: 1366, height: 800 },
  { width: 375, height: 667 },
]) {
  test(`in WebKit at ${size.width} px, consent, currency and sign-in carry to a sibling site`, async ({
    webKit,
    site,
  }) => {
    const { open, click, type, reach, find } = visitorIn(webKit);
    const expectState = (state) =>
      expect.poll(() => webKit.evaluate(() => window.BhShell?.getState())).toMatchObject(state);
    const expectNoErrors = async () => expect(await webKit.evaluate(() => window.errors)).toEqual([]);
    async function clickInMenu(selector) {
      if (!(await find(selector))) await click('.toggle');
      await click(selector);
    }
    const config = threeBrands(site, { handlerUrl: site.origin() });
    site.serve({ config, head: HEAD, body: ALL_TAGS.replace('</main>', `${PRICE}</main>`) });

    await open(site.origin(), size);
    const boxOf = async (selector) =>
      webKit.evaluate((element) => element.getBoundingClientRect().toJSON(), await reach(selector));
    expect((await boxOf('[part=box]')).top).toBeGreaterThan((await boxOf('header')).bottom);
    expect(await webKit.evaluate(() => 'measured' in window)).toBe(false);
    await click('button', 'Accept all');
    await expect.poll(() => webKit.evaluate(() => window.measured)).toBe(true);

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
    await expectNoErrors();
  });
}

test('in WebKit, Back does not bring the suggestions back', async ({ webKit, site }) => {
  const { type, reach, find } = visitorIn(webKit);
  site.handle('/api/suggest/', (c) => c.json([{ label: 'A vase', href: '/lot/1/' }]));
  site.serve({ config: { endpoints: { suggest: '/api/suggest/' } }, body: '<bh-header></bh-header>' });
  // Not in a frame, which Back would load anew.
  await webKit.goto(site.origin());
  await type('[name=query]', 'vase');
  await reach('[role=option]');
  await webKit.evaluate(() => {
    window.isKept = true;
    location.href = '/elsewhere/';
  });
  await expect.poll(() => webKit.evaluate(() => location.pathname)).toBe('/elsewhere/');
  await webKit.evaluate(() => history.back());
  await expect.poll(() => webKit.evaluate(() => window.isKept)).toBe(true);
  await expect.poll(() => find('[role=option]')).toBeNull();
});
