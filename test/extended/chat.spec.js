import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { openModal, openSignedIn, submitForm } from '../journeys/support/account.js';
import { expect, pollAhead, test } from '../journeys/support/fixtures.js';
import { logIn, USER } from '../journeys/support/visitor.js';

let widgets;
test.beforeEach(async ({ context }) => {
  widgets = [];
  await context.route('**/widget/**', (route) => {
    widgets.push(route.request().url());
    return route.fulfill({
      contentType: 'text/javascript',
      body: 'window.commands = []; window.Intercom = (...command) => commands.push(command)',
    });
  });
});

const commands = (page) => page.evaluate(() => window.commands);

test('Intercom loads for a logged-in visitor only, who has no name there without a signature, and shuts down on logout', async ({
  page,
  open,
  site,
  logs,
}) => {
  await open({ config: { chat: 'app123' } });
  await openModal(page, 'LOGIN');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(site.requests.map(({ path }) => path).join()).not.toContain('intercom');
  await logIn(page);
  await page.waitForFunction(() => window.commands);
  expect(widgets).toEqual([expect.stringContaining('app123')]);
  expect(JSON.stringify(await page.evaluate(() => window.intercomSettings))).not.toMatch(
    /10000001|bidder|Alex/,
  );
  expect(logs.warnings).toEqual([expect.stringContaining('intercom_user_jwt')]);
  await page.evaluate(() => window.BhShell.logout());
  await expect.poll(() => commands(page)).toEqual([['shutdown']]);
});

for (const [lang, language, region, host, signature] of [
  ['nl-BE', 'nl', 'eu', 'api-iam.eu.intercom.io', { intercom_user_jwt: 'signed' }],
  ['zh-HK', 'zh-TW', 'ap', 'api-iam.au.intercom.io', { user_hash: 'hashed' }],
]) {
  test(`Intercom gets the signature, ${region} and ${language}, at a second login too`, async ({
    page,
    open,
    site,
  }) => {
    site.handle(USER, (c) => c.json({ customerId: 7, ...signature }));
    await openSignedIn({ page, open, site }, { lang, config: { chat: { appId: 'app123', region } } });
    await page.waitForFunction(() => window.commands);
    const settings = { user_id: '7', api_base: `https://${host}`, language_override: language, ...signature };
    expect(await page.evaluate(() => window.intercomSettings)).toMatchObject(settings);
    await page.evaluate(() => window.BhShell.logout());
    await openModal(page, 'LOGIN');
    await submitForm(page, SAMPLE_ACCOUNT);
    await expect.poll(() => commands(page)).toMatchObject([['shutdown'], ['boot', settings]]);
  });
}

test('a change of route or language is an update with a current JWT, and no new boot', async ({
  page,
  open,
  site,
}) => {
  site.handle(USER, (c) => c.json({ customerId: 7, intercom_user_jwt: `signed ${site.calls(USER).length}` }));
  await openSignedIn({ page, open, site }, { config: { chat: 'app123' } });
  await page.waitForFunction(() => window.commands);
  await page.evaluate(() => history.pushState(null, '', '/lot/'));
  const first = ['update', { user_id: '7', intercom_user_jwt: 'signed 2', language_override: 'en' }];
  await expect.poll(() => commands(page)).toMatchObject([first]);
  await page.evaluate(() => window.BhShell.configure({ locale: 'fr' }));
  await expect
    .poll(() => commands(page))
    .toMatchObject([first, ['update', { intercom_user_jwt: 'signed 3', language_override: 'fr' }]]);
});

test('a route every half minute stays within Intercom’s 20 updates, and the last one is told', async ({
  page,
  open,
  site,
}) => {
  site.handle(USER, (c) => c.json({ customerId: 7, user_hash: 'hashed' }));
  await page.clock.install();
  await openSignedIn({ page, open, site }, { config: { chat: 'app123' } });
  await page.waitForFunction(() => window.commands);
  await page.evaluate(() => (window.Intercom = () => window.commands.push(location.pathname)));
  for (let lot = 1; lot < 60; lot++) {
    await page.evaluate((path) => history.pushState(null, '', path), `/lot/${lot}/`);
    await page.clock.fastForward(30_000);
  }
  const { length } = await commands(page);
  expect([length > 10, length <= 16]).toEqual([true, true]);
  await pollAhead(page, async () => (await commands(page)).at(-1), 30_000).toBe('/lot/59/');
});
