// What a page fetches, and what a visitor gets where it does not come. The timing is in test/unit/chunks.test.js.
import { readFileSync } from 'node:fs';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { button, expectValue, gatedScript } from './consent/support.js';
import { alertOf, expectNoTokens, LOGOUT, openModal, signedIn, submitForm } from './support/account.js';
import { expect, pollAhead, test, visit } from './support/fixtures.js';
import { ALL_TAGS } from './support/site.js';
import {
  decided,
  expectState,
  holdBack,
  leaveAndComeBack,
  setCookies,
  tokensFrom,
  warmed,
} from './support/visitor.js';

const PARTNER =
  '<bh-header></bh-header><main><p style="height: 900px"></main><bh-footer></bh-footer><bh-consent></bh-consent>';
const FOR_MODALS = ['background', 'calls', 'en.screens', 'react', 'screen-translator'];
const RELOAD = 'reload the page';

const chunksOf = (site) =>
  site.requests.flatMap(({ path }) => /chunks\/(.*)-.{8}\.js/.exec(path)?.[1] ?? []).sort();
const link = (page, name) => page.locator('bh-header').getByRole('link', { name, exact: true });
const currencyButton = (page) => page.locator('bh-header [part=currency]');
const busySign = (page) => page.locator('bh-modal-host').getByRole('progressbar', { name: 'Loading…' });
const notice = (page) => page.locator('bh-modal-host').getByRole('alert');
const hang = (page, name = '') => page.route(`**/chunks/${name}*`, () => undefined);

test.describe('a page with no modal host', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 700 } });

  for (const [sign, give] of Object.entries({
    'the pointer enters a tag': (page) => page.locator('bh-header [part=logo]').hover(),
    'the focus enters a tag': (page) => page.keyboard.press('Tab'),
    'a tag is touched': (page) => page.locator('bh-consent h2').tap(),
    'the mobile menu opens': (page) => button(page, 'Menu').evaluate((toggle) => toggle.click()),
  })) {
    test(`fetches no React until ${sign}`, async ({ page, site, open }) => {
      await open({ body: PARTNER });
      await warmed(page);
      await expectState(page, { currency: 'EUR' });
      expect(chunksOf(site)).toEqual(['background']);
      await give(page);
      await expect.poll(() => chunksOf(site)).toEqual(FOR_MODALS);
    });
  }
});

test('a page with a modal host gets the modals ready when it is idle', async ({ site, open }) => {
  await open();
  await expect.poll(() => chunksOf(site)).toEqual(FOR_MODALS);
});

test('so does a customer’s page without one', async ({ context, site, open }) => {
  await setCookies(context, await tokensFrom(site));
  await open({ body: PARTNER });
  await expect.poll(() => chunksOf(site)).toEqual(FOR_MODALS);
});

test('where each chunk fails once, all recovers by itself, with one warning for each', async ({
  page,
  open,
  logs,
}) => {
  await page.route(/chunks\/[^?]*$/, (route) => route.fulfill({ status: 503 }));
  await setCookies(page.context(), decided('C0002'));
  await open({ body: ALL_TAGS + gatedScript('window.ran = true') });
  await expectValue(page, () => window.ran).toBe(true);
  await expectValue(page, () => window.dataLayer.some((entry) => entry[1] === 'update')).toBe(true);
  await currencyButton(page).click();
  await expect(page.getByRole('radio', { name: /USD/ })).toBeVisible();
  const named = logs.warnings.map((text) => /Could not load http.*\/chunks\/(.*)-.{8}\.js\./.exec(text)?.[1]);
  expect(named).toEqual(expect.arrayContaining([...FOR_MODALS, 'gate']));
  expect(named).toEqual([...new Set(named)]);
  expect(logs.errors).toEqual([]);
});

test.describe('where every chunk hangs, a busy sign shows at once, and within ten seconds', () => {
  /** With the page's clock stopped, so that only the time that the test grants goes by. */
  async function askAndWait(page, ask) {
    await page.clock.pauseAt(Date.now() + 60_000);
    await ask();
    await page.clock.runFor(300);
    await expect(busySign(page)).toBeVisible();
    // The page may be left meanwhile.
    await page.clock.runFor(9700).catch(() => undefined);
  }

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await hang(page);
  });

  for (const [name, ask] of Object.entries({
    '"Log in"': (page) => link(page, 'Log in').click(),
    'a guest’s bid': (page) => openModal(page, 'BID_NOW'),
  })) {
    test(`${name} goes to the login page`, async ({ page, open }) => {
      await open({ path: '/lot/' });
      await askAndWait(page, () => ask(page));
      await expect(page).toHaveURL(/\/login\/\?next=%2Flot%2F$/);
    });
  }

  test('a customer’s bid goes to its `href`', async ({ page, context, site, open }) => {
    await setCookies(context, await tokensFrom(site));
    await open();
    await askAndWait(page, () =>
      page.evaluate(() => window.BhShell.openModal('BID_NOW', { href: '/bid/1/' })),
    );
    await expect(page).toHaveURL(/\/bid\/1\/$/);
  });

  test('"Log out" signs out through the logout page', async ({ page, context, site, open }) => {
    await setCookies(context, await tokensFrom(site));
    await open();
    await askAndWait(page, () => link(page, 'Log out').click());
    await expect(page).toHaveURL(/\/logout\/$/);
    expect(site.calls('/logout/')[0].headers.cookie).toContain('refresh=');
    await expectNoTokens(context);
  });

  for (const [name, body, ask] of [
    ['the currency button', PARTNER, (page) => currencyButton(page).click()],
    [
      'the consent box’s settings',
      PARTNER,
      (page) => button(page.locator('bh-consent'), 'Cookie settings').click(),
    ],
    ['a modal whose host the page hides', '<p hidden><bh-modal-host>', (page) => openModal(page, 'CURRENCY')],
    ['the newsletter’s form', PARTNER, (page) => page.getByLabel('Email address').press('Enter')],
  ]) {
    test(`${name} says what to do`, async ({ page, open }) => {
      await open({ body });
      await askAndWait(page, () => ask(page));
      await expect(page.getByRole('alert').filter({ hasText: RELOAD })).toBeVisible();
      await expect(busySign(page)).toBeHidden();
    });
  }
});

for (const [way, callOff] of Object.entries({
  Escape: (page) => page.keyboard.press('Escape'),
  'its button': (page) => button(page.locator('bh-modal-host'), 'Close').click(),
})) {
  test(`${way} calls off a modal that is on its way`, async ({ page, open }) => {
    await page.clock.install();
    await hang(page, 'react');
    await open({ path: '/lot/' });
    await link(page, 'Log in').click();
    await expect(busySign(page)).toBeVisible();
    await callOff(page);
    await expectState(page, { modal: null });
    await page.clock.runFor(10_000);
    await expect(busySign(page).or(notice(page))).toHaveCount(0);
    await expect(page).toHaveURL(/\/lot\/$/);
  });
}

test('a visitor who leaves while the logout’s chunk hangs is signed out', async ({
  page,
  context,
  site,
  open,
}) => {
  await setCookies(context, await tokensFrom(site));
  await hang(page, 'calls');
  await open();
  await link(page, 'Log out').click();
  await link(page, 'Stories').click();
  await expectNoTokens(context);
});

for (const [name, isCustomer] of [
  ['Log in', false],
  ['Log out', true],
]) {
  test(`Back does not take up a "${name}" that the visitor left while it hung`, async ({
    page,
    context,
    site,
    open,
  }) => {
    if (isCustomer) await setCookies(context, await tokensFrom(site));
    const release = await holdBack(page, /chunks\/(calls|react)/);
    await open();
    await link(page, name).click();
    await expect(busySign(page)).toBeVisible();
    await leaveAndComeBack(page, async () => {
      await setCookies(context, await tokensFrom(site));
      release();
    });
    await expectState(page, { ...signedIn, modal: null });
    expect(site.calls(LOGOUT)).toEqual([]);
  });
}

test('a reset link outlasts the deadline, and opens its form when the chunk comes', async ({
  page,
  open,
}) => {
  await page.clock.install();
  const release = await holdBack(page, /chunks\/react/);
  await open({ path: '/#reset-token=abc' });
  await pollAhead(page, () => notice(page).count()).toBe(1);
  release();
  await expect(page.getByRole('heading', { name: 'Choose a new password' })).toBeVisible();
  await expect(page.getByText(RELOAD)).toHaveCount(0);
});

test('a busy sign takes the place of an earlier notice', async ({ page, open }) => {
  await page.route('**/chunks/react*', (route) => route.abort());
  await hang(page, 'calls');
  await open();
  await currencyButton(page).click();
  await expect(notice(page)).toBeVisible();
  await page.getByLabel('Email address').press('Enter');
  await expect(busySign(page)).toBeVisible();
});

test('after a deploy has dropped a chunk, the login form advises a reload', async ({ page, open }) => {
  await page.route('**/chunks/calls*', (route) => route.fulfill({ status: 404 }));
  await open();
  await link(page, 'Log in').click();
  await submitForm(page, SAMPLE_ACCOUNT);
  await expect(alertOf(page)).toContainText(RELOAD);
});

test.describe('a script that an optimiser has moved', () => {
  const code = () => readFileSync('dist/bh-shell.js');
  const pageWith = (script, rest = '') => ({
    html: `<!doctype html><html lang="en">${script}${rest}${PARTNER}`,
  });
  const MOVED = '<script src="/cache/min/1/all.js"></script>';
  const configOf = (site, attributes = '') =>
    `<script type="application/json" data-bh-config ${attributes}>{ "filesUrl": "${site.origin('cdn.localhost')}/dist" }</script>`;

  test.beforeEach(({ site }) => {
    site.handle('/cache/min/1/all.js', (c) => c.body(code(), 200, { 'Content-Type': 'text/javascript' }));
  });

  test('warns of filesUrl, and recovers once it is given', async ({ page, open, logs }) => {
    await page.clock.install();
    await open(pageWith(MOVED));
    await expect.poll(() => logs.warnings.join()).toMatch(/\/cache\/min\/1\/chunks\/background-.*filesUrl/);
    await page.evaluate(() => window.BhShell.configure({ filesUrl: '/dist/' }));
    await pollAhead(page, () => page.evaluate(() => window.OnetrustActiveGroups)).toBe(',C0001,');
  });

  for (const [name, script] of Object.entries({
    'to its cache': () => MOVED,
    'into a data: address': () =>
      `<script src="data:text/javascript;base64,${code().toString('base64')}"></script>`,
  })) {
    test(`${name} finds its chunks, fonts, icons and flags by filesUrl`, async ({
      page,
      site,
      open,
      logs,
    }) => {
      await open(pageWith(script(), configOf(site)));
      await currencyButton(page).click();
      const fetched = () =>
        site.requests.map(({ url }) => url).filter((url) => url.includes('cdn.localhost'));
      for (const file of ['chunks/react-', 'assets/cormorant', 'assets/social.svg', 'assets/flags/'])
        await expect.poll(() => fetched().join()).toContain(`/dist/${file}`);
      expect(logs.errors).toEqual([]);
    });
  }

  test('on a page with nonces, takes filesUrl only from markup with its own nonce', async ({
    page,
    site,
    logs,
  }) => {
    const script = MOVED.replace('<script', '<script nonce="abc"');
    const headers = { 'Content-Security-Policy': "script-src 'nonce-abc'" };
    site.serve({ ...pageWith(script, configOf(site, 'nonce="guess"')), headers });
    await visit(page, site.origin());
    await expect.poll(() => logs.warnings.join()).toMatch(/Ignored filesUrl.*Could not load.*\/cache\//);
    expect(site.requests.filter(({ url }) => url.includes('cdn.localhost'))).toEqual([]);

    site.serve({ ...pageWith(script, configOf(site, 'nonce="abc"')), headers });
    await visit(page, site.origin());
    await page.waitForFunction(() => window.OnetrustActiveGroups);
  });
});
