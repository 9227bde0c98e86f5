import { readdirSync } from 'node:fs';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { expect, test } from '../../journeys/support/fixtures.js';
import { flagsConfig } from '../../journeys/support/integrations.js';
import {
  acceptCookies,
  button,
  currencyButton,
  dialogOf,
  expectStarted,
  expectState,
  link,
  logIn,
  newsletterField,
  pickCurrency,
  SIGNUP,
  submitLogin,
  subscribe,
  useBasics,
} from './visitor.js';

const failureIn = (scope) => scope.getByRole('alert').filter({ hasText: 'An error occurred' });

/** Answers these paths with `fault` until the function that it gives is called. */
function breakPaths(site, paths, fault) {
  let broken = true;
  for (const path of paths) site.handle(path, (c) => (broken ? fault(c) : undefined));
  return () => (broken = false);
}

const breakChunks = (site) =>
  breakPaths(
    site,
    readdirSync('dist/chunks').map((name) => `/dist/chunks/${name}`),
    (c) => c.text('Unavailable', 503),
  );

test('without any lazy chunk, links, search, the mobile menu and the consent choice work', async ({
  page,
  site,
  open,
  logs,
}) => {
  breakChunks(site);
  await open();
  await useBasics(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(link(page, 'Stories')).toBeHidden();
  await button(page, 'Menu').click();
  await expect(link(page, 'Stories')).toBeVisible();
  expect(logs.errors).toEqual([]);
});

test('after every chunk failed, the next attempt loads', async ({ page, site, open, logs }) => {
  const mend = breakChunks(site);
  await open();
  await acceptCookies(page);
  await currencyButton(page).click();
  await expect(page.locator('bh-modal-host').getByRole('alert')).toContainText('reload the page');
  await newsletterField(page).fill('reader@example.com');
  await newsletterField(page).press('Enter');
  await expect(page.locator('bh-footer').getByRole('alert')).toContainText('reload the page');

  mend();
  await pickCurrency(page);
  await subscribe(page);
  await logIn(page);
  await page.waitForFunction(() => window.OnetrustActiveGroups?.includes('C0002'));
  expect(logs.errors).toEqual([]);
});

const FAULTS = {
  'is down': (c) => c.text('Unavailable', 503),
  hangs: () => new Promise(() => undefined),
  'answers HTML': (c) => c.html('<!doctype html><h1>Sign in to the wifi</h1>'),
  'answers a wrong shape': (c) => c.json({ rates: [], country: 7, access: {} }),
};
const CALLS = ['/api/geoip/v1/currency-rates/', '/api/geoip/v1/region/', '/api/token/', SIGNUP];

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`where the API ${name}, each action says so and can be retried`, async ({
    page,
    site,
    open,
    logs,
  }) => {
    // The clock is wound on, so that timeouts and retries take no real time.
    const expectFailure = (scope) =>
      expect(async () => {
        await page.clock.fastForward(5000);
        expect(await failureIn(scope).count()).toBe(1);
      }).toPass({ intervals: [100], timeout: 30_000 });
    const mendAll = CALLS.map((path) => breakPaths(site, [path], fault));
    const mend = (path) => mendAll[CALLS.indexOf(path)]();
    await page.clock.install();
    await open();
    await expectStarted(page);
    await expect(currencyButton(page)).toHaveText('Currency');
    await acceptCookies(page);

    await currencyButton(page).click();
    await page.getByLabel('Search currencies').fill('JPY');
    await expectFailure(dialogOf(page));
    mend(CALLS[0]);
    await button(page, 'Try again').click();
    await expect(dialogOf(page).getByRole('radio')).toHaveCount(1);
    await button(page, 'Done').click();

    // The signup's reply has no known shape, so any JSON is a success.
    if (!name.includes('shape')) {
      await newsletterField(page).fill('reader@example.com');
      await newsletterField(page).press('Enter');
      await expectFailure(page.locator('bh-footer'));
      mend(SIGNUP);
      await newsletterField(page).press('Enter');
      await expect(page.getByText('You are subscribed')).toBeVisible();
    }

    await link(page, 'Log in').click();
    await submitLogin(page);
    await expectFailure(dialogOf(page));
    mend('/api/token/');
    await button(dialogOf(page), 'Log in').click();
    await expectState(page, { user: { email: SAMPLE_ACCOUNT.email } });
    expect(logs.errors).toEqual([]);
  });
}

// flags.spec.js has a service that hangs, and one that answers HTML.
for (const name of ['is down', 'answers a wrong shape']) {
  const fault = FAULTS[name];
  test(`where the flag service ${name}, the shell works with its defaults`, async ({
    page,
    site,
    open,
    logs,
  }) => {
    const context = Buffer.from('{"kind":"user","key":"1","anonymous":true,"flagId":"1"}').toString(
      'base64url',
    );
    const evaluation = `/api/flags/sdk/evalx/demo/contexts/${context}`;
    breakPaths(site, [evaluation, `/api/flags/eval/demo/${context}`], fault);
    const url = `${site.origin()}/api/flags`;
    await open({ config: { flags: flagsConfig(site, { baseUrl: url, streamUrl: url }) } });
    await expect.poll(() => site.calls(evaluation).length).toBeGreaterThan(0);
    await pickCurrency(page);
    await expectState(page, { maintenance: 'off' });
    expect(await page.evaluate(() => window.BhShell.flag('catalogue-layout', 'list'))).toBe('list');
    expect(logs.errors).toEqual([]);
  });
}
