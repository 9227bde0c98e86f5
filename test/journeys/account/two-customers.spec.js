// What the forms keep. The tokens, the user and the caches are in test/unit/account/identity.property.test.js.
import { CODE_ACCOUNT } from 'bh-shell/testing';
import { recipe } from '../../support/recipes.js';
import {
  gate,
  NEW_CUSTOMER,
  openModal,
  openSignedIn,
  REGISTER,
  signedIn,
  submitForm,
} from '../support/account.js';
import { expect, stateOf, test } from '../support/fixtures.js';
import {
  decided,
  expectState,
  leaveAndComeBack,
  logIn,
  setCookies,
  tokensFrom,
  USER,
} from '../support/visitor.js';

const logOut = (page) => page.evaluate(() => window.BhShell.logout());

test.beforeEach(({ context }) => setCookies(context, decided()));

test('closing the form abandons its login', async ({ page, open, site }) => {
  await open();
  await page.evaluate(() =>
    window.BhShell.setAuthProvider({ login: () => new Promise((resolve) => (window.answer = resolve)) }),
  );
  await openModal(page, 'LOGIN');
  await logIn(page);
  await page.waitForFunction(() => window.answer);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.evaluate((tokens) => window.answer(tokens), await tokensFrom(site));
  expect(await stateOf(page)).toMatchObject({ persona: 'guest' });
});

test('what one typed into register-fields does not reach the next one’s account', async ({
  page,
  open,
  site,
}) => {
  await open({ body: recipe('backend-recipes', 'fields.html').replace(' required', '') });
  await openModal(page, 'CREATE_ACCOUNT');
  await page.getByLabel('Phone').fill('0123 456 789');
  await page.getByLabel('Send me catalogues').check();
  await page.getByRole('button', { name: 'Log in' }).click();
  await logIn(page);
  await expectState(page, signedIn);
  await logOut(page);
  await openModal(page, 'CREATE_ACCOUNT');
  await submitForm(page, NEW_CUSTOMER);
  await expectState(page, signedIn);
  expect(JSON.parse(site.calls(REGISTER)[0].body)).toMatchObject({ phone: '', catalogues: false });
});

test('a typed bid outlasts its modal, but neither a logout nor a change of customer', async ({
  page,
  context,
  open,
  site,
}) => {
  await page.request.post(site.origin('127.0.0.1') + REGISTER, { data: NEW_CUSTOMER });
  const body = '<bh-modal-host><input slot="bid-now" aria-label="Amount" value="100"></bh-modal-host>';
  await openSignedIn({ page, open, site }, { body });
  const amount = page.getByLabel('Amount');
  await openModal(page, 'BID_NOW');
  await amount.fill('900');
  await page.keyboard.press('Escape');
  await openModal(page, 'BID_NOW');
  await expect(amount).toHaveValue('900');

  const answered = gate();
  site.handle(USER, () => answered);
  await setCookies(context, await tokensFrom(site, NEW_CUSTOMER));
  await expect(amount).toBeHidden();
  answered.open();
  await expectState(page, { user: { firstName: 'Bo' }, modal: null });
  await expect(amount).toHaveValue('100');
  await openModal(page, 'BID_NOW');
  await amount.fill('700');
  await logOut(page);
  await expect(amount).toHaveValue('100');
});

test('Back brings no password back, but it does the code step', async ({ page, open }) => {
  await open({ body: recipe('backend-recipes', 'fields.html') });
  const values = () =>
    page.locator('input:not([type=checkbox])').evaluateAll((all) => all.map(({ value }) => value).join(''));
  for (const name of ['LOGIN', 'CREATE_ACCOUNT']) {
    await openModal(page, name);
    await expectState(page, { modal: name });
    if (name === 'CREATE_ACCOUNT') await page.getByLabel('Phone').fill('0123');
    await page.getByLabel('Email address').fill('ann@example.com');
    await page.getByLabel('Password', { exact: true }).fill('her secret');
    await page.getByRole('button', { name: 'Show password' }).click();
    await leaveAndComeBack(page);
    expect(await values()).toBe('');
    await expect(page.getByLabel('Password', { exact: true })).toHaveAttribute('type', 'password');
  }

  await openModal(page, 'LOGIN');
  await expect(page.getByLabel('First name')).toHaveCount(0);
  await logIn(page, CODE_ACCOUNT);
  await page.getByLabel('Verification code').fill('12');
  await leaveAndComeBack(page);
  await expect(page.getByLabel('Verification code')).toHaveValue('12');
});

test('Back does not let the next person set the last one’s password', async ({ page, open }) => {
  await open({ path: '/login/#reset-token=secret' });
  await page.getByRole('textbox', { name: 'New password' }).fill('her secret');
  await leaveAndComeBack(page);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'open the link in your email again',
  );
});

for (const [where, leave] of [
  ['here', logOut],
  [
    'on the next page',
    (page) =>
      leaveAndComeBack(page, () => page.waitForFunction(() => window.BhShell).then(() => logOut(page))),
  ],
]) {
  test(`a logout ${where} empties the newsletter and search fields`, async ({ page, open, site }) => {
    await openSignedIn({ page, open, site });
    const fields = [page.getByLabel('Email address'), page.getByRole('searchbox')];
    for (const field of fields) await field.fill('ann@example.com');
    await leave(page);
    for (const field of fields) await expect(field).toHaveValue('');
  });
}

test('after a logout, a slotted field follows its default again', async ({ page, open, site }) => {
  const body =
    '<form id="own"></form><bh-modal-host><input slot="bid-now" form="own" aria-label="Amount" value="100"></bh-modal-host>';
  await openSignedIn({ page, open, site }, { body });
  const amount = page.getByLabel('Amount');
  await openModal(page, 'BID_NOW');
  await amount.fill('900');
  await logOut(page);
  await expect(amount).toHaveValue('100');
  expect(
    await amount.evaluate((field) => [((field.defaultValue = '200'), field.value), field.form.id]),
  ).toEqual(['200', 'own']);
});
