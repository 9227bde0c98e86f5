import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import {
  alertOf,
  expectNoTokens,
  gate,
  LOGIN,
  LOGOUT,
  NEW_CUSTOMER,
  openModal,
  openSignedIn,
  outcome,
  REGISTER,
  rejectedAccess,
  signedIn,
  submitForm,
} from '../../journeys/support/account.js';
import { cookiesOf, expect, expectAccessible, test, visit } from '../../journeys/support/fixtures.js';
import {
  expectState,
  heard,
  listenFor,
  logIn,
  REFRESH,
  setCookies,
  tokensFrom,
  unsignedToken,
  USER,
} from '../../journeys/support/visitor.js';

const ENDED = 'Your session has ended. Please log in again.';
const EVENTS = [
  ['bh-logout', null],
  ['bh-session-expired', null],
];
const BID_PAGE =
  '<main><h1>Lot</h1></main><bh-modal-host><input slot="bid-now" aria-label="Amount"></bh-modal-host>';

test.beforeEach(({ page }) => listenFor(page, 'bh-logout', 'bh-session-expired'));

async function revoke(page, site) {
  site.handle(REFRESH, (c) => c.json({}, 401));
  await setCookies(page.context(), rejectedAccess());
  expect(await outcome(page)).toMatch(/^401/);
}

test('a session revoked during a bid is explained in Dutch, and login leads back to what was typed', async ({
  page,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site }, { body: BID_PAGE, lang: 'nl-BE' });
  await openModal(page, 'BID_NOW');
  await page.getByLabel('Amount').fill('900');
  await revoke(page, site);
  await expect(alertOf(page)).toHaveText('Uw sessie is beëindigd. Meld u opnieuw aan.');
  expect(await heard(page)).toEqual(EVENTS);
  await expectAccessible(page);
  await submitForm(page, SAMPLE_ACCOUNT);
  await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('900');
});

test('another customer is not led back to the last one’s bid', async ({ page, context, open, site }) => {
  await page.request.post(site.origin('127.0.0.1') + REGISTER, { data: NEW_CUSTOMER });
  await openSignedIn({ page, open, site }, { body: BID_PAGE });
  await openModal(page, 'BID_NOW');
  await page.getByLabel('Amount').fill('900');
  await context.clearCookies({ name: /access|refresh/ });
  await logIn(page, NEW_CUSTOMER);
  await expectState(page, { user: { firstName: 'Bo' }, modal: null });
});

test('tokens that run out on an idle page are noticed, with no event from the browser', async ({
  page,
  context,
  open,
  site,
}) => {
  const token = unsignedToken({
    iat: Math.floor(Date.now() / 1000),
    exp: Math.floor(Date.now() / 1000) + 60,
  });
  site.handle(LOGIN, (c) => c.json({ access: token, refresh: token }));
  site.handle(USER, (c) => c.json({ customerId: 1 }));
  await page.clock.install();
  await open({ head: '<script>cookieStore.addEventListener = () => {}</script>' });
  await openModal(page, 'LOGIN');
  await logIn(page);
  await expectState(page, { ...signedIn, modal: null });
  // The browser's cookies keep the real time, so the test ends them as their lifetime would.
  await page.clock.pauseAt(Date.now() + 61_000);
  await context.clearCookies({ name: /access|refresh/ });
  await page.clock.runFor(5000);
  await page.clock.resume();
  await expect(alertOf(page)).toHaveText(ENDED);
  expect(await heard(page)).toEqual(EVENTS);
});

test('a page without a modal host gets a link to its own login page', async ({ page, open, site }) => {
  await openSignedIn({ page, open, site }, { body: '<bh-header></bh-header>', path: '/lot/' });
  await revoke(page, site);
  await page.getByRole('dialog').getByRole('link', { name: 'Log in' }).click();
  await expect(page).toHaveURL(`${site.origin()}/login/?next=%2Flot%2F`);
});

test('a modal in use stays open, and a toast tells', async ({ page, open, site }) => {
  await openSignedIn({ page, open, site });
  await openModal(page, 'CURRENCY');
  await revoke(page, site);
  await expect(page.locator('[part=toast]')).toHaveText(ENDED);
  await expectState(page, { modal: 'CURRENCY' });
});

test('a logout on a sibling subdomain is no expiry, and does not hide the next one', async ({
  page,
  context,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site }, { body: BID_PAGE });
  await openModal(page, 'BID_NOW');
  const sibling = await context.newPage();
  await setCookies(context, await tokensFrom(site), 'us.bh.localhost');
  await visit(sibling, site.origin('us.bh.localhost'));
  await sibling.evaluate(() => window.BhShell.logout());
  await sibling.close();
  await expectState(page, { persona: 'guest', modal: null });
  expect(await heard(page)).toEqual([['bh-logout', null]]);

  await setCookies(context, await tokensFrom(site));
  await expectState(page, signedIn);
  await context.clearCookies({ name: /access|refresh/ });
  await expect(page.locator('[part=toast]')).toHaveText(ENDED);
});

test('a reset finished while signed in signs out', async ({ page, context, open, site }) => {
  site.handle('/api/account/password-reset/complete/', (c) => c.json({}));
  await openSignedIn({ page, open, site }, { path: '/login/?next=/account/&reset-token=secret' });
  await submitForm(page, { password: 'a new long one' });
  await expect(page.getByRole('dialog')).toContainText('Your password has been changed. Please log in.');
  await expectState(page, { persona: 'guest' });
  await expectNoTokens(context);
  expect(await heard(page)).toEqual(EVENTS);
  await expect.poll(() => site.calls(LOGOUT).length).toBe(1);
});

test('a refresh that is answered after 6 s is stored', async ({ page, context, open, site }) => {
  await page.clock.install();
  const { refresh } = await openSignedIn({ page, open, site });
  site.handle(REFRESH, () => page.clock.fastForward(6000));
  await setCookies(context, rejectedAccess());
  expect(await outcome(page)).toBe(200);
  expect((await cookiesOf(context)).refresh.value).not.toBe(refresh);
});

test('following a link during a refresh signs nobody out, where a spent token has a grace', async ({
  page,
  context,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site });
  const spent = gate();
  // The backend rotates the token, and its reply never reaches the page.
  await page.route(
    `**${REFRESH}`,
    async (route) => spent.open(await route.fetch({ url: site.origin('127.0.0.1') + REFRESH })),
    { times: 1 },
  );
  await context.clearCookies({ name: 'access' });
  await open();
  expect((await spent).status()).toBe(200);
  await open({ path: '/next/' });
  await expectState(page, signedIn);
  expect(site.calls(REFRESH)).toHaveLength(2);
});
