import { gate } from '../../journeys/support/account.js';
import { expect, expectAccessible, test, visit } from '../../journeys/support/fixtures.js';
import {
  decided,
  expectState,
  holdBack,
  logIn,
  setCookies,
  tokensFrom,
  USER,
} from '../../journeys/support/visitor.js';

const BIDS = '/api/account/bids/';

const bidsOf = (page) => page.evaluate(async (path) => (await window.BhShell.request(path)).json(), BIDS);
const amountField = (page) => page.getByLabel('Your highest bid');

async function openBid(page, demo, path = '/auction/27000/lot/1/') {
  await visit(page, demo.origin() + path);
  await page.getByRole('button', { name: 'Place a bid' }).click();
}

async function bid(page, amount) {
  await amountField(page).fill(amount);
  await page.keyboard.press('Enter');
}

test.beforeEach(async ({ context, demo }) =>
  setCookies(context, { ...decided(), ...(await tokensFrom(demo)) }),
);

test('a bid whose reply takes 6 s is busy, then placed, and sent once', async ({ page, demo }) => {
  let sent = 0;
  const answered = gate();
  await page.clock.install();
  await page.route(`**${BIDS}`, async (route) => {
    if (route.request().method() === 'POST') sent += 1;
    await answered;
    await route.continue();
  });
  await openBid(page, demo);
  await bid(page, '9000');
  await expect(page.getByRole('button', { name: 'Sending…' })).toBeDisabled();
  await expect.poll(() => sent).toBe(1);
  await page.clock.fastForward(6000);
  await page.keyboard.press('Enter');
  answered.open();
  await expect(page.getByText('Your bid of £9,000 has been placed.')).toBeVisible();
  expect(sent).toBe(1);
});

test('a bid whose reply is lost can be sent again, and counts once', async ({ page, demo }) => {
  await openBid(page, demo);
  await expect(amountField(page)).toHaveValue('8000');
  const loseReply = async (route) => {
    const request = route.request();
    await demo.backend.app.request(BIDS, {
      method: 'POST',
      headers: request.headers(),
      body: request.postData(),
    });
    await route.abort();
  };
  await page.route(`**${BIDS}`, loseReply, { times: 1 });
  await bid(page, '9000');
  await expect(page.getByText('We got no confirmation.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your bid of £9,000 has been placed.')).toBeVisible();
  expect(await bidsOf(page)).toMatchObject([{ amount: 9000 }]);
});

test('an amount is read as people type it, or refused with its reason', async ({ page, demo }) => {
  await openBid(page, demo);
  for (const [typed, reason] of [
    ['1', 'starts at £4,000'],
    ['99999999999', 'more than £120,000'],
    ['8500.50', 'whole number'],
    ['€9.600', 'bid in GBP'],
    ['9600 usd', 'bid in GBP'],
  ]) {
    await bid(page, typed);
    await expect(amountField(page)).toHaveAccessibleDescription(new RegExp(`4,000 .*${reason}`));
  }
  await expectAccessible(page);
  for (const [typed, amount] of [
    ['£8,500', 8500],
    ['8.600,00', 8600],
    ['８ ７００', 8700],
  ]) {
    await bid(page, typed);
    await expectState(page, { modal: null });
    expect(await bidsOf(page)).toMatchObject([{ amount }]);
    await page.getByRole('button', { name: 'Place a bid' }).click();
  }
});

test('the form opens on the customer’s standing bid', async ({ page, demo }) => {
  await openBid(page, demo);
  await bid(page, '9500');
  await expectState(page, { modal: null });
  await openBid(page, demo);
  await expect(amountField(page)).toHaveValue('9500');
  await expect(amountField(page)).toHaveAccessibleDescription(/^Your bid so far: £9,500/);
});

test('a refusal that gives no reason is told, and forgotten at the next opening', async ({ page, demo }) => {
  await visit(page, `${demo.origin()}/auction/27000/lot/1/`);
  for (const status of [400, 401]) {
    await page.getByRole('button', { name: 'Place a bid' }).click();
    await expect(amountField(page)).toHaveAccessibleDescription('Bidding starts at £4,000');
    await page.route(`**${BIDS}`, (route) =>
      route.request().method() === 'POST' ? route.fulfill({ status, body: 'No' }) : route.continue(),
    );
    await bid(page, '9000');
    await expect(page.getByText('We got no confirmation.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Confirm bid' })).toBeEnabled();
    await page.keyboard.press('Escape');
  }
});

test('on a phone, the chat does not lie over the page', async ({ page, demo }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, `${demo.origin()}/auction/27000/lot/1/`);
  await expect(page.locator('.chat')).toBeAttached();
  await page.getByRole('button', { name: 'Place a bid' }).evaluate((button) => button.scrollIntoView(false));
  await expect(page.locator('.chat')).not.toBeInViewport();
});

test('the next customer does not see the last one’s amount', async ({ page, demo }) => {
  const next = { firstName: 'Bo', lastName: 'Next', email: 'bo@example.com', password: 'a long phrase' };
  const headers = { 'Content-Type': 'application/json' };
  await demo.backend.app.request('/api/account/register/', {
    method: 'POST',
    headers,
    body: JSON.stringify(next),
  });
  await openBid(page, demo);
  await amountField(page).fill('11111');
  await page.keyboard.press('Escape');
  await page.evaluate(() => window.BhShell.logout());
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await logIn(page, next);
  await expect(amountField(page)).toBeVisible();
  await expect(amountField(page)).toHaveValue('8000');
});

test('a sale’s page registers a bidder, and its toast leaves the account menu free', async ({
  page,
  demo,
}) => {
  await visit(page, `${demo.origin()}/auction/27000/`);
  await page.getByRole('button', { name: 'Register to bid' }).click();
  await expectState(page, { modal: 'REGISTER_NOW' });
  await page.getByRole('button', { name: 'Reserve my paddle' }).click();
  const toastTop = async () => (await page.getByText('You are registered, with paddle 101.').boundingBox()).y;
  const menu = page.locator('bh-header [part=account]');
  const { y, height } = await menu.boundingBox();
  expect(await toastTop()).toBeGreaterThan(y + height);
  await menu.getByText('Alex').click();
  const list = await menu.getByRole('list').boundingBox();
  await expect.poll(toastTop).toBeGreaterThan(list.y + list.height);
  await menu.getByRole('link', { name: 'My bids' }).click();
  await expect(page.locator('#sales')).toContainText('Paddle 101');
});

test('the bidding room has the simple header and footer, and takes a bid', async ({ page, demo, logs }) => {
  await openBid(page, demo, '/auction/27000/room/?lot=2');
  await bid(page, '3500');
  await expectState(page, { modal: null });
  expect(await bidsOf(page)).toMatchObject([{ lotNumber: 2, amount: 3500 }]);
  await expect(page.getByRole('button', { name: 'Cookie settings' })).toBeVisible();
  await expect(page.getByRole('search').or(page.getByRole('link', { name: 'Careers' }))).toHaveCount(0);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

const standing = (page) => page.locator('#standing');

async function placeBid(page, demo) {
  await openBid(page, demo);
  await bid(page, '20000');
  await expectState(page, { modal: null });
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await expect(amountField(page)).toHaveValue('20000');
}

test('nothing of a customer’s bid stays for the next, whose lookup fails', async ({ page, demo }) => {
  const next = { firstName: 'Bo', lastName: 'Next', email: 'bo@example.com', password: 'a long phrase' };
  await page.request.post(`${demo.origin('127.0.0.1')}/api/account/register/`, { data: next });
  await placeBid(page, demo);
  await page.evaluate(() => window.BhShell.logout());
  await expectState(page, { persona: 'guest', modal: null });
  const remains = () => page.locator('.modal-form').evaluate((form) => form.outerHTML + form.amount.value);
  expect(await remains()).not.toMatch(/20,?000/);

  await page.route(`**${USER}`, (route) => route.fulfill({ status: 503 }));
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await logIn(page, next);
  await expectState(page, { authStatus: 'unreachable', modal: 'BID_NOW' });
  await expect(amountField(page)).toHaveValue('8000');
  expect(await remains()).not.toMatch(/20,?000/);
});

test('the standing bid shows after an abandoned amount, a new login and another tab’s bid, or is said to be unknown', async ({
  page,
  context,
  demo,
}) => {
  await placeBid(page, demo);
  await amountField(page).fill('9000');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await expect(amountField(page)).toHaveValue('20000');

  await page.evaluate(() => window.BhShell.logout());
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await logIn(page);
  await expect(amountField(page)).toHaveValue('20000');

  const other = await context.newPage();
  await openBid(other, demo);
  await bid(other, '25000');
  await expect(standing(page)).toContainText('£25,000');
  await expect(amountField(page)).toHaveValue('25000');

  await page.keyboard.press('Escape');
  await page.route(`**${BIDS}`, (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'Place a bid' }).click();
  await expect(standing(page)).toContainText('could not find out');
  await expect(amountField(page)).toHaveValue('');
});

for (const early of ['', '9']) {
  test(`a late reply does not join the typed digits, with "${early}" typed before it`, async ({
    page,
    demo,
  }) => {
    await placeBid(page, demo);
    await page.keyboard.press('Escape');
    const release = await holdBack(page, `**${BIDS}`);
    await page.getByRole('button', { name: 'Place a bid' }).click();
    await amountField(page).pressSequentially(early);
    release();
    await expect(standing(page)).toContainText('£20,000');
    await page.keyboard.type('500');
    await expect(amountField(page)).toHaveValue(`${early}500`);
  });
}
