import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { expect, stateOf } from '../../journeys/support/fixtures.js';
import { control, errorsConfig, flagsConfig } from '../../journeys/support/integrations.js';

/** Switches on each feature that brings code of its own. */
export const fullConfig = (site) => ({
  weChat: 'https://example.com/wechat',
  flags: flagsConfig(site),
  errors: errorsConfig(site),
});

export const SIGNUP = '/api/marketing/signup/';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.locator('bh-header').getByRole('link', { name, exact: true });
export const dialogOf = (page) => page.locator('dialog[part=dialog]');
export const currencyButton = (page) => page.locator('bh-header [part=currency]');
export const newsletterField = (page) => page.locator('bh-footer').getByLabel('Email address');

export const expectState = (page, state) => expect.poll(() => stateOf(page)).toMatchObject(state);

/** React marks the nodes that it has taken over. */
export async function hydrateHeader(page) {
  await page.getByRole('searchbox', { name: 'Search', exact: true }).hover();
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('bh-header').shadowRoot.querySelector('header')).some((key) =>
      key.startsWith('__reactFiber'),
    ),
  );
}

export async function acceptCookies(page) {
  await button(page, 'Accept all').click();
  await expectState(page, { consent: { C0002: true, C0003: true, C0004: true } });
  await expect(button(page, 'Accept all')).toBeHidden();
}

export async function pickCurrency(page, code = 'JPY') {
  await currencyButton(page).click();
  await page.getByLabel('Search currencies').pressSequentially(code);
  await dialogOf(page).locator('label', { hasText: code }).click();
  await button(page, 'Done').click();
  await expect(currencyButton(page)).toHaveText(code);
}

export async function subscribe(page) {
  await newsletterField(page).fill('reader@example.com');
  await button(page.locator('bh-footer form'), 'Subscribe').click();
  await expect(page.getByText('You are subscribed')).toBeVisible();
}

export async function submitLogin(page) {
  await dialogOf(page).getByLabel('Email address').fill(SAMPLE_ACCOUNT.email);
  await dialogOf(page).getByLabel('Password').fill(SAMPLE_ACCOUNT.password);
  await button(dialogOf(page), 'Log in').click();
}

export async function logIn(page) {
  await link(page, 'Log in').click();
  await submitLogin(page);
  await expectState(page, { user: { email: SAMPLE_ACCOUNT.email }, modal: null });
}

export async function showQrCode(page) {
  await button(page, 'WeChat').click();
  await expect(page.getByRole('img', { name: 'QR code of our WeChat account' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialogOf(page)).toBeHidden();
}

export const expectFlags = (page) =>
  expect.poll(() => page.evaluate(() => window.BhShell.flag('catalogue-layout'))).toBe('grid');

/** Needs a signed-in visitor. */
async function expectFaultReported(page, site) {
  site.handle('/api/fault/', (c) => c.text('Fault', 500));
  await page.evaluate(() => window.BhShell.request('/api/fault/', { retry: false }).catch(() => undefined));
  await expect
    .poll(async () => (await control(site)).reports.map(({ data }) => data.exception.values.at(-1).value))
    .toEqual([expect.stringContaining('answered 500')]);
}

/** Goes through every feature. The page needs all tags and `fullConfig`. */
export async function useEverything(page, site) {
  await acceptCookies(page);
  await hydrateHeader(page);
  await pickCurrency(page);
  await subscribe(page);
  await logIn(page);
  await showQrCode(page);
  await expectFlags(page);
  await expectFaultReported(page, site);
}

/** What has to work without React. It ends on another page. */
export async function useBasics(page) {
  await acceptCookies(page);
  await link(page, 'Stories').click();
  await expect(page).toHaveURL(/\/stories\/$/);
  await expectStarted(page);
  await expect(button(page, 'Accept all')).toBeHidden();
  await page.getByRole('searchbox').fill('jade');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/search\/\?query=jade$/);
  await link(page, 'Log in').click();
  await expect(page).toHaveURL(/\/login\/\?next=/);
}

export const expectStarted = (page) => expect(link(page, 'Stories')).toBeVisible();

/** Whether the mouse wheel moves the page. */
export async function wheelScrolls(page) {
  const position = () => page.evaluate(() => scrollY);
  const before = await position();
  await page.mouse.move(2, 2);
  await page.mouse.wheel(0, 200);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  return (await position()) !== before;
}
