import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import {
  alertOf,
  LOGIN,
  NEW_CUSTOMER,
  openModal,
  openSignedIn,
  REGISTER,
  signedIn,
  submitForm,
} from '../support/account.js';
import { expect, stateOf, test } from '../support/fixtures.js';
import { expectState, logIn, setCookies, tokensFrom, unsignedToken, USER } from '../support/visitor.js';

test('a refusal shows its detail and never its code, and a 429 the real wait', async ({
  page,
  open,
  site,
}) => {
  await open();
  await openModal(page, 'LOGIN');
  const date = 'Thu, 01 Jan 2026 10:00:00 GMT';
  for (const [status, json, headers, text] of [
    [400, { detail: 'No good.', code: 'token_not_valid' }, {}, 'No good.'],
    [403, { code: 'locked', detail: 'Locked.' }, {}, 'Locked.'],
    [400, { non_field_errors: ['One.'], other: ['Two.'] }, {}, 'One. Two.'],
    [400, { code: 'bare' }, {}, 'An error occurred.'],
    [429, {}, { 'Retry-After': '3600' }, 'Please try again in 1 hour.'],
    [429, {}, { 'Retry-After': '5399' }, 'in 90 minutes'],
    [429, {}, { 'Retry-After': '20' }, 'in 20 seconds'],
    [429, {}, { 'Retry-After': 'Sat, 03 Jan 2026 10:00:00 GMT', Date: date }, 'in 2 days'],
    [429, {}, {}, 'a few minutes'],
  ]) {
    site.handle(LOGIN, (c) => c.json(json, status, headers));
    await logIn(page);
    await expect(alertOf(page)).toContainText(text);
    await expect(alertOf(page)).not.toContainText(json.code ?? 'undefined');
  }
});

test('a Dutch registration shows the password rule and the terms, and asks for Dutch', async ({
  page,
  open,
  site,
}) => {
  await open({ lang: 'nl-BE', config: { auth: { passwordHint: { en: 'Long.', 'nl-be': 'Lang.' } } } });
  await openModal(page, 'CREATE_ACCOUNT');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('[name=password]')).toHaveAccessibleDescription('Lang.');
  await expect(dialog.getByRole('link', { name: 'Voorwaarden' })).toHaveAttribute(
    'href',
    `${site.origin()}/nl-be/legals/`,
  );
  await expect(dialog.getByRole('link', { name: 'Privacybeleid' })).toHaveAttribute('target', '_blank');
  await submitForm(page, NEW_CUSTOMER);
  await expectState(page, signedIn);
  const languages = [REGISTER, LOGIN, USER]
    .flatMap(site.calls)
    .map(({ headers }) => headers['accept-language']);
  expect(languages).toEqual(['nl-BE', 'nl-BE', 'nl-BE']);
});

test('a reply of the wrong shape gets one warning, with the call and the field but no token', async ({
  page,
  open,
  site,
  logs,
}) => {
  const { access, refresh } = await tokensFrom(site);
  await open();
  await openModal(page, 'LOGIN');
  site.handle(LOGIN, (c) => c.json({ access_token: access, refresh_token: refresh }));
  for (const attempts of [1, 2]) {
    await logIn(page);
    await expect.poll(() => site.calls(LOGIN).length).toBe(attempts + 1);
    await expect(alertOf(page)).toBeVisible();
  }
  site.handle(LOGIN, () => undefined);
  site.handle(USER, (c) => c.json({ id: 1 }));
  await logIn(page);
  await expectState(page, { authStatus: 'unreachable' });
  expect(logs.warnings).toEqual([
    expect.stringMatching(/login call: expected "access".*access_token, refresh_token\.$/),
    expect.stringMatching(/user call: expected "customerId".*: id\.$/),
  ]);
});

test('a token too long for a cookie gets a warning that names the limit', async ({
  page,
  open,
  site,
  logs,
}) => {
  const access = unsignedToken({ exp: Date.now() / 1000 + 900, roles: 'x'.repeat(3180) });
  site.handle(LOGIN, (c) => c.json({ access }));
  site.handle(USER, (c) => c.json({ customerId: 1 }));
  await open();
  await openModal(page, 'LOGIN');
  await logIn(page);
  await expectState(page, signedIn);
  expect(logs.warnings).toEqual([expect.stringMatching(/access token has 43\d\d bytes.*limit is 4096/)]);
});

test('a reload on the new-password form says what to do, and keeps no token', async ({ page, open }) => {
  await open({ path: '/login/?reset-token=secret' });
  await expect(page.getByRole('dialog', { name: 'Choose a new password' })).toBeVisible();
  await page.reload();
  await expect(alertOf(page)).toContainText('open the link in your email again');
  expect(
    await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state])),
  ).not.toContain('secret');
  await submitForm(page, { email: SAMPLE_ACCOUNT.email });
  await expect(page.getByRole('dialog')).toContainText('on its way');
});

test('the login page sends a signed-in visitor on to `next`, if it is the brand’s', async ({
  page,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site });
  for (const [next, path] of [
    ['/account/', '/account/'],
    ['//other.localhost/', '/'],
  ]) {
    await page.goto(`${site.origin()}/login/?next=${next}`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(site.origin() + path);
  }
});

test('a `next` that keeps sending the visitor back to log in makes no endless loop', async ({
  page,
  context,
  site,
  logs,
}) => {
  await setCookies(context, await tokensFrom(site));
  site.serve();
  site.handle('/account/', (c) => c.redirect('/login/?next=/account/'));
  await page.goto(`${site.origin()}/account/`, { waitUntil: 'commit' });
  await expect.poll(() => logs.warnings).toEqual([expect.stringContaining('keeps leading back')]);
});

test('where the login after a registration is refused, the backend’s reason shows too', async ({
  page,
  open,
  site,
}) => {
  site.handle(LOGIN, (c) => c.json({ detail: 'Verify your address.', code: 'inactive' }, 403));
  await open();
  await openModal(page, 'CREATE_ACCOUNT');
  await submitForm(page, NEW_CUSTOMER);
  await expect(page.getByRole('dialog', { name: 'Log in' }).getByRole('status').first()).toHaveText(
    'Your account has been created. Please log in. Verify your address.',
    { useInnerText: true },
  );
});

test('a click beside the dialog closes it only while nothing would be lost', async ({ page, open }) => {
  await open();
  const dialog = page.getByRole('dialog');
  const clickBeside = () => page.mouse.click(5, 400);
  async function expectToStay() {
    await clickBeside();
    expect((await stateOf(page)).modal).not.toBeNull();
  }

  await openModal(page, 'LOGIN');
  await dialog.getByLabel('Email address').fill('a');
  await expectToStay();
  await dialog.getByLabel('Email address').clear();
  await clickBeside();
  await expect(dialog).toHaveCount(0);

  await page.evaluate(() => window.BhShell.signIn({ challenge: 'c' }));
  await expect(dialog.getByLabel('Verification code')).toBeVisible();
  await expectToStay();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);

  await page.evaluate(() => window.BhShell.openConsent());
  await dialog.getByRole('checkbox').last().check();
  const switched = await dialog.elementHandle();
  await clickBeside();
  expect(await switched.evaluate(({ open: isOpen }) => isOpen)).toBe(true);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toHaveCount(0);
});
