import { CODE_ACCOUNT } from 'bh-shell/testing';
import { alertOf, NEW_CUSTOMER, openModal, signedIn, submitForm } from '../support/account.js';
import { expect, test } from '../support/fixtures.js';
import { KEYBOARDS } from '../support/keyboards.js';
import { decided, expectState, heard, listenFor, logIn, setCookies, tokensFrom } from '../support/visitor.js';

const CODE = '/api/token/code/';
const RESEND = '/api/token/code/resend/';
const BID_PAGE = '<bh-modal-host><p slot="bid-now">Lot 42</p></bh-modal-host>';

async function latestCode(site) {
  const outbox = await fetch(`${site.origin('127.0.0.1')}/outbox/`);
  return /<code>(\d{6})</.exec(await outbox.text())[1];
}

test.beforeEach(({ context }) => setCookies(context, decided()));

test('a waiting bid survives going back, a wrong code, a spent one and a new one', async ({
  page,
  open,
  site,
  logs,
}) => {
  await listenFor(page, 'bh-modal-open');
  await open({ body: BID_PAGE, config: { endpoints: { resendCode: RESEND } } });
  const dialog = page.getByRole('dialog');
  const field = dialog.getByLabel('Verification code');
  async function enterPassword() {
    await expect(dialog.getByLabel('Email address')).toHaveValue(CODE_ACCOUNT.email);
    await submitForm(page, { password: CODE_ACCOUNT.password });
    await expect(field).toBeFocused();
  }

  await openModal(page, 'BID_NOW');
  await logIn(page, CODE_ACCOUNT);
  await expect(field).toHaveAccessibleDescription('We sent a code to c•••@example.com.');
  await expect(field).toHaveAttribute('autocomplete', 'one-time-code');
  await dialog.getByRole('button', { name: 'Back to log in' }).click();
  await enterPassword();

  site.handle(CODE, (c) => c.json({ detail: 'Expired.', code: 'challenge_spent' }, 410));
  await submitForm(page, { code: '1' });
  await expect(dialog.getByRole('status').first()).toContainText('That code can no longer be used.');
  await enterPassword();

  site.handle(CODE, (c) => c.json({ detail: 'No.', code: 'not_valid' }, 401));
  await submitForm(page, { code: '1' });
  await expect(field).toHaveAccessibleDescription('That code is incorrect. Please check it and try again.');
  site.handle(CODE, () => undefined);
  // The wrong code is selected, so that the next takes its place.
  await page.keyboard.type('2\n');
  await expect(alertOf(page)).toHaveText('This code is wrong.');
  expect(JSON.parse(site.calls(CODE).at(-1).body).code).toBe('2');

  await dialog.getByRole('button', { name: 'Send a new code' }).click();
  await expect(dialog.getByRole('status').first()).toHaveText('A new code is on its way.');
  await expect(field).toBeFocused();
  await page.keyboard.insertText((await latestCode(site)).replace(/.../, ' $& '));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Lot 42')).toBeVisible();
  await expectState(page, { ...signedIn, user: { firstName: 'Robin' } });
  expect((await heard(page)).map(([, { name }]) => name)).toEqual(['LOGIN', 'BID_NOW']);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('the login after a registration may ask for a code, through a provider too', async ({
  page,
  open,
  site,
}) => {
  await open();
  await page.evaluate(
    (tokens) =>
      window.BhShell.setAuthProvider({
        login: () => ({ challenge: 'c', hint: '<b>Verify</b> your address.' }),
        loginCode: ({ challenge, code }) =>
          challenge + code === 'c77' ? tokens : Promise.reject({ code: 400 }),
      }),
    await tokensFrom(site),
  );
  await openModal(page, 'CREATE_ACCOUNT');
  await submitForm(page, NEW_CUSTOMER);
  await expect(page.getByText('<b>Verify</b> your address.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Send a new code' })).toHaveCount(0);
  await submitForm(page, { code: '7' });
  await expect(alertOf(page)).toContainText('That code is incorrect.');
  await submitForm(page, { code: '77' });
  await expectState(page, { ...signedIn, modal: null });
  expect(site.calls(CODE)).toEqual([]);
});

function focusInPage() {
  const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
  return focused.name || focused.textContent.trim();
}

for (const [name, { details, find, launch }] of Object.entries(KEYBOARDS)) {
  test(
    `in ${name}, on a phone, the keyboard goes from "Place a bid" through password and code to the bid`,
    details,
    async ({ page, demo }) => {
      test.skip(!(await find()) && !process.env.CI, `${name} is missing.`);
      const browser = await launch(page);
      const focus = () => browser.evaluate(focusInPage);
      async function enter(field, text, key) {
        await expect.poll(focus).toBe(field);
        for (const each of [...text, key]) await browser.press(each);
      }
      async function tabTo(label) {
        for (let stop = 0; stop < 40 && (await focus()) !== label; stop += 1) await browser.press('Tab');
      }
      try {
        await browser.open(`${demo.origin('127.0.0.1')}/auction/27000/lot/1/`, { width: 375, height: 667 });
        await expect.poll(() => browser.evaluate(() => !!window.OneTrust)).toBe(true);
        await tabTo('Place a bid');
        await enter('Place a bid', '', 'Enter');
        await enter('email', CODE_ACCOUNT.email, 'Tab');
        await enter('password', CODE_ACCOUNT.password, 'Enter');
        await expect.poll(focus).toBe('code');
        await enter('code', await latestCode(demo), 'Enter');
        await expect.poll(() => browser.evaluate(() => window.BhShell.getState().modal)).toBe('BID_NOW');
        await tabTo('Confirm bid');
        expect(await focus()).toBe('Confirm bid');
      } finally {
        await browser.close();
      }
    },
  );
}
