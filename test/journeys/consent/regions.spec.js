import { readFileSync } from 'node:fs';
import { gate } from '../support/account.js';
import { cookiesOf, expect, pollAhead, test, visit } from '../support/fixtures.js';
import { ALL_TAGS } from '../support/site.js';
import { expectState, REGION, warmed } from '../support/visitor.js';
import { button, expectValue, gatedScript, signalled } from './support.js';

const config = {
  endpoints: { consent: '/receipts' },
  consent: { regions: { US: 'opt-out', CA: 'notice', 'CA-QC': 'opt-in' } },
};
const PAGE = {
  config,
  head: '<script>ran = []; wrapped = []; function OptanonWrapper() { wrapped.push(OneTrust.getGeolocationData()) }</script>',
  body: ALL_TAGS + ['C0002', 'C0004'].map((group) => gatedScript(`ran.push('${group}')`, group)).join(''),
};
const box = (page) => page.locator('[part=box]');
const updates = (page) =>
  expectValue(page, () =>
    window.dataLayer.filter((entry) => entry[1] === 'update').map((entry) => entry[2].analytics_storage),
  );

function placeIn(site, code, answered) {
  const [country, state] = code.split('-').map((iso_code) => ({ iso_code }));
  site.handle(REGION, async (c) => {
    await answered;
    return country.iso_code ? c.json({ country, subdivisions: state && [state] }) : c.text('', 404);
  });
}

async function expectNoDecision({ page, context, site }) {
  await warmed(page);
  expect(Object.keys(await cookiesOf(context)).join()).not.toContain('Optanon');
  expect(site.calls('/receipts')).toEqual([]);
  expect(await page.evaluate(() => window.OneTrust.IsAlertBoxClosed())).toBe(false);
}

test.beforeEach(({ site }) => void site.handle('/receipts', (c) => c.body(null, 204)));

for (const [code, text, isLenient] of [
  ['US-CA', undefined, true],
  ['CA-ON', 'Unless you refuse', true],
  ['CA-QC', 'With your consent', false],
  ['', 'With your consent', false],
]) {
  for (const signal of [false, true]) {
    test(`from ${code || 'nowhere known'}${signal ? ', with Global Privacy Control' : ''}`, async ({
      page,
      context,
      site,
      open,
    }) => {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, 'globalPrivacyControl', { value }),
        signal,
      );
      // After Google's default, which then has to list the regions.
      const answered = gate();
      placeIn(site, code, answered);
      await open(PAGE);
      await page.waitForFunction(() => window.dataLayer?.some((entry) => entry[1] === 'default'));
      answered.open();
      const [country, state = ''] = code.split('-');
      await expectValue(page, () => window.wrapped).toEqual([{ country, state }]);
      const granted = isLenient ? ['C0002', 'C0003', 'C0004'].slice(0, signal ? 2 : 3) : [];
      expect(await page.evaluate(() => [window.OnetrustActiveGroups, window.ran])).toEqual([
        `,${['C0001', ...granted]},`,
        granted.filter((group) => group !== 'C0003'),
      ]);
      await (text ? expect(box(page)).toContainText(text) : expect(box(page)).toHaveCount(0));
      // Google has the regions, and is only corrected where the shell is stricter.
      await updates(page).toEqual(isLenient ? [] : ['denied']);
      await expectNoDecision({ page, context, site });

      await button(page.locator('bh-footer'), 'Cookie settings').press('Enter');
      await expect(page.getByRole('dialog')).toContainText(isLenient ? 'until you refuse' : 'Choose which');
      await button(page.getByRole('dialog'), 'Reject all').click();
      await expectState(page, { consent: { C0002: false, C0003: false, C0004: false } });
      await expect
        .poll(() => site.calls('/receipts').map(({ body }) => JSON.parse(body)))
        .toMatchObject([{ groups: { C0002: false }, source: 'visitor', region: code || null }]);
    });
  }
}

test('the box and the newsletter wait for the region, 2 s at most, and a late answer serves the next page', async ({
  page,
  site,
  open,
}) => {
  const answered = gate();
  placeIn(site, 'US-CA', answered);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  site.serve(PAGE);
  await page.goto(`${site.origin()}/?email-signup`);
  await expect.poll(() => site.calls(REGION)).toHaveLength(1);
  await page.clock.runFor(1900);
  await expect(page.locator('[part=box], dialog')).toHaveCount(0);
  await page.clock.runFor(100);
  await expect(box(page)).toContainText('With your consent');
  await page.clock.resume();
  answered.open();
  await expectValue(page, () => window.OneTrust?.getGeolocationData().country).toBe('US');
  await expect(box(page)).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toEqual([]);

  await open(PAGE);
  await expectValue(page, () => window.ran).toEqual(['C0002', 'C0004']);
  expect(site.calls(REGION)).toHaveLength(1);
});

test('the region is found with no chunk', async ({ page, site, open }) => {
  await page.route('**/chunks/**', () => undefined);
  placeIn(site, 'US-CA');
  await open({ config: { ...config, locale: 'fr' } });
  await expectState(page, { consent: { C0002: true } });
  expect(site.calls(REGION)[0].headers['accept-language']).toBe('fr-FR');
  await expect(box(page)).toHaveCount(0);
});

test('the box comes where neither the region nor a chunk does', async ({ page, site, open }) => {
  await page.route('**/chunks/**', () => undefined);
  site.handle(REGION, (c) => c.text('Unavailable', 503));
  await page.clock.install();
  await open({ config });
  await pollAhead(page, () => box(page).isVisible()).toBe(true);
});

test('closing a notice decides nothing, and what a default stored goes in a stricter region', async ({
  page,
  context,
  site,
  open,
}) => {
  const from = (region) =>
    open({
      config: { ...config, consent: { ...config.consent, region } },
    });
  await from('ca-on');
  await signalled(page);
  await page.evaluate(() => window.OneTrust.Close());
  await expect(box(page)).toHaveCount(0);
  await expectNoDecision({ page, context, site });
  expect(await cookiesOf(context)).toHaveProperty('flag_id');
  await from('FR');
  await expect.poll(async () => Object.keys(await cookiesOf(context)).join()).not.toMatch(/_id/);
});

test('where consent-default.js has not seen the regions, Google is told of the default later', async ({
  page,
  site,
  open,
}) => {
  placeIn(site, 'US');
  await open({ config, head: `<script>${readFileSync('dist/consent-default.js', 'utf8')}</script>` });
  await signalled(page);
  await updates(page).toEqual(['granted']);
});

test('the demo’s US brand can be visited from each kind of region', async ({ page, demo }) => {
  await visit(page, `${demo.origin('us.bh.localhost')}/legals/`);
  await expect(box(page)).toContainText('With your consent');
  await page.getByRole('link', { name: 'Visit from Hong Kong' }).press('Enter');
  await expect(box(page)).toContainText('Unless you refuse');
  await page.getByRole('link', { name: 'Visit from Los Angeles' }).press('Enter');
  await expect(page).toHaveURL(/ip=198/);
  await signalled(page);
  await expectState(page, { consent: { C0004: true } });
  await expect(box(page)).toHaveCount(0);
});

test('under opt-out, a refusal outlasts its cookies, until the visitor changes their mind', async ({
  page,
  context,
  open,
}) => {
  const services = { meta: { group: 'C0002', label: 'Meta' } };
  const visit = { config: { consent: { regions: { US: 'opt-out' }, region: 'US', services } } };
  async function decideAndLoseCookies(wanted) {
    await page.evaluate((given) => window.BhShell.setConsent(given), wanted);
    await context.clearCookies();
    await open(visit);
  }
  await open(visit);
  await decideAndLoseCookies({ C0004: false, meta: false });
  await expectState(page, { consent: { C0002: true, C0004: false, meta: false } });
  await decideAndLoseCookies({ C0003: false });
  await expectState(page, { consent: { C0002: true, C0003: false, C0004: false, meta: false } });
  await decideAndLoseCookies(['C0002', 'C0003', 'C0004']);
  await expectState(page, { consent: { C0003: true, C0004: true, meta: true } });
  expect(await page.evaluate(() => Object.keys(localStorage))).not.toContain('bh-shell:refusals');
});
