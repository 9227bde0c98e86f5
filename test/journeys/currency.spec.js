import { cookiesOf, expect, pollAhead, test } from './support/fixtures.js';
import {
  expectState,
  heard,
  inCurrency,
  listenFor,
  RATES,
  REGION,
  setCookies,
  warmed,
} from './support/visitor.js';

const PRICE = '<bh-price amount="8000" amount-high="12000" currency="GBP">8 to 12 thousand</bh-price>';

test('a pick is saved on close, with an event from and to, and can be cleared', async ({
  page,
  context,
  open,
}) => {
  await setCookies(context, inCurrency('EUR'));
  await listenFor(page, 'bh-currency-change');
  await open({ body: `<bh-currency></bh-currency>${PRICE}` });
  await page.getByRole('button', { name: 'Currency: EUR' }).click();
  const options = page.getByRole('radio');
  await expect(options.nth(3)).toHaveAccessibleName(/CNY \(RMB\)/);
  expect((await options.evaluateAll((all) => all.map(({ value }) => value))).slice(0, 5)).toEqual([
    'GBP',
    'USD',
    'EUR',
    'CNY',
    'HKD',
  ]);
  expect((await page.getByRole('dialog').boundingBox()).width).toBeGreaterThanOrEqual(660);
  await expect
    .poll(() =>
      page
        .locator('dialog img')
        .first()
        .evaluate((flag) => flag.naturalWidth),
    )
    .toBeGreaterThan(0);

  await page.getByRole('searchbox').fill('YEN');
  await options.check();
  await expectState(page, { currency: 'EUR', modal: 'CURRENCY' });
  await page.keyboard.press('Escape');
  await expect(page.locator('[part=converted]')).toHaveText(/^\(approx\. JP¥[\d,]+ – JP¥[\d,]+\)$/);
  expect(await page.evaluate(() => window.dataLayer)).toContainEqual({
    event: 'currency_change',
    from: 'EUR',
    to: 'JPY',
  });

  await page.getByRole('button', { name: 'Currency: JPY' }).click();
  await page.getByRole('button', { name: 'Clear selection' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.locator('[part=converted]')).toHaveCount(0);
  expect(
    JSON.parse(decodeURIComponent((await cookiesOf(context)).currencyConfig.value)).userSelectedCurrency,
  ).toBe('undefined');
  expect((await heard(page)).map(([, detail]) => detail)).toEqual([
    { from: 'EUR', to: 'JPY' },
    { from: 'JPY', to: null },
  ]);
});

test('1,000 prices make one rates call and load no React, and the next page makes none', async ({
  page,
  context,
  open,
  site,
}) => {
  for (let visits = 0; visits < 2; visits++) {
    await open({ body: PRICE.repeat(1000) });
    await expect(page.locator('[part=converted]')).toHaveCount(1000);
  }
  await page.locator('bh-price').first().hover();
  await expect(page.locator('[part=amount]').first()).toHaveText('£8,000 – £12,000');
  expect([site.calls(RATES).length, site.calls(REGION).length]).toEqual([1, 1]);
  expect(site.requests.map(({ path }) => path).join()).not.toMatch(/react-|mount-|screens/);
  expect(JSON.parse(decodeURIComponent((await cookiesOf(context)).currencyConfig.value))).toEqual({
    userRegionCurrency: 'EUR',
    userLocaleCurrency: 'nl-BE',
    userSelectedCurrency: 'undefined',
  });
});

test('the region is not looked up while the cookie has a region or a locale', async ({
  page,
  context,
  open,
  site,
}) => {
  await setCookies(context, { currencyConfig: encodeURIComponent('{"userLocaleCurrency":"fr-FR"}') });
  await open();
  await warmed(page);
  expect(site.calls(REGION)).toEqual([]);
});

test('with the API answering HTML, prices stand, and the modal says so and tries again', async ({
  page,
  context,
  open,
  site,
}) => {
  await setCookies(context, inCurrency('USD'));
  site.handle(RATES, (c) => c.html('<h1>Portal</h1>'));
  await open({ body: `<bh-currency></bh-currency>${PRICE}` });
  await page.getByRole('button', { name: /Currency/ }).click();
  await expect(page.getByRole('alert')).toHaveText('An error occurred. Please try again later.');
  await expect(page.locator('[part=amount]')).toHaveText('£8,000 – £12,000');
  site.handle(RATES, () => undefined);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('radio', { name: /USD/ })).toBeChecked();
  await expect(page.locator('[part=converted]')).toContainText('US$');
  await expect(page.getByRole('heading', { name: 'Choose your currency' })).toBeFocused();
});

test('the modal opens on the saved choice, says that closing saves, and Enter picks', async ({
  page,
  context,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await setCookies(context, inCurrency('CHF'));
  await open({ body: '<bh-currency></bh-currency>' });
  const button = page.getByRole('button', { name: /^Currency/ });
  await button.click();
  await expect(page.getByRole('radio', { checked: true })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Your choice is saved when you close')).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Done' })).toBeInViewport({ ratio: 1 });

  await page.getByRole('searchbox').fill('doubloon');
  await page.keyboard.press('Enter');
  await page.getByRole('searchbox').fill('japan');
  await page.keyboard.press('Enter');
  await expectState(page, { currency: 'JPY', modal: null });
  await expect(button).toBeFocused();

  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: /USD/ }).press('Enter');
  await expectState(page, { currency: 'USD', modal: null });
});

test('Enter saves the row that was ticked after the search, and "Done" the only one left', async ({
  page,
  open,
}) => {
  await open({ body: '<bh-currency></bh-currency>' });
  const search = page.getByRole('searchbox');
  const tick = (code) => page.getByRole('radio', { name: new RegExp(code) }).click();
  async function expectSaved(currency, choose) {
    await page.getByRole('button', { name: /^Currency/ }).click();
    await choose();
    await expectState(page, { currency, modal: null });
  }
  // The second time, the yen is ticked already.
  for (let time = 0; time < 2; time++) {
    await expectSaved('JPY', async () => {
      await search.fill('¥');
      await tick('JPY');
      await search.press('Enter');
    });
  }
  await expectSaved('USD', async () => {
    await tick('AUD');
    await search.fill('us');
    await search.press('Enter');
  });
  for (const [text, currency] of [
    ['swiss', 'CHF'],
    ['dollar', 'CHF'],
  ]) {
    await expectSaved(currency, async () => {
      await search.fill(text);
      await page.getByRole('button', { name: 'Done' }).click();
    });
  }
  await page.getByRole('button', { name: /^Currency/ }).click();
  await search.fill('swiss');
  for (const name of ['Clear', 'Done']) await page.getByRole('button', { name }).click();
  await expectState(page, { currency: 'EUR', modal: null });
});

test('prices convert once the network returns', async ({ page, context, open, site }) => {
  await setCookies(context, inCurrency('USD'));
  await open();
  await warmed(page);
  await context.setOffline(true);
  const failed = page.waitForEvent('requestfailed', (request) => request.url().endsWith(RATES));
  await page.locator('main').evaluate((main, html) => (main.innerHTML = html), PRICE);
  await failed;
  expect(site.calls(RATES)).toEqual([]);
  await context.setOffline(false);
  await expect(page.locator('[part=converted]')).toContainText('US$');
});

test('prices convert after an outage that ends with no event', async ({ page, context, open, site }) => {
  await setCookies(context, inCurrency('USD'));
  await page.clock.install();
  site.handle(RATES, (c) => c.html('<h1>Portal</h1>'));
  await open({ body: PRICE });
  await expect.poll(() => site.calls(RATES).length).toBe(1);
  site.handle(RATES, () => undefined);
  await expect(async () => {
    await page.clock.runFor(4000);
    expect(await page.locator('[part=converted]').count()).toBe(1);
  }).toPass({ intervals: [100] });
});

test('a page that stays open gets new rates after 12 hours, and keeps no older ones', async ({
  page,
  context,
  open,
  site,
}) => {
  const HOUR = 3_600_000;
  const converted = page.locator('[part=converted]');
  const answer = (rate) => site.handle(RATES, (c) => c.json({ base: 'GBP', rates: { USD: { rate } } }));
  await setCookies(context, inCurrency('USD'));
  await page.clock.install();
  answer(1.25);
  await open({ body: '<bh-price amount="1000" currency="GBP"></bh-price>' });
  await expect(converted).toContainText('1,250');
  answer(1.5);
  await page.clock.fastForward(12 * HOUR);
  await expect(converted).toContainText('1,500');
  expect(site.calls(RATES)).toHaveLength(2);

  // As when a laptop wakes: the time has gone by, and no timer has run.
  site.handle(RATES, (c) => c.html('<h1>Portal</h1>'));
  await page.clock.setSystemTime(Date.now() + 48 * HOUR);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(converted).toHaveCount(0);
  answer(null);
  await pollAhead(page, () => site.calls(RATES).length, 15_000).toBeGreaterThan(3);
  answer(2);
  await pollAhead(page, () => converted.allTextContents(), 15_000).toEqual([
    expect.stringContaining('2,000'),
  ]);
});

test('a price in the house’s own code for a currency converts', async ({ page, context, open, site }) => {
  await setCookies(context, inCurrency('GBP'));
  site.handle(RATES, (c) => c.json({ base: 'GBP', rates: { TWD: { bonhams_code: 'NTD', rate: 40 } } }));
  await open({ body: '<bh-price amount="4000" currency="NTD"></bh-price>' });
  await expect(page.locator('[part=converted]')).toHaveText('(approx. £100)');
});
