import { readFileSync } from 'node:fs';
import { cookiesOf, expect } from './fixtures.js';
import { decided, expectState, FOLLOWED, setCookies, tokensFrom, unsignedToken } from './visitor.js';

export const LOGIN = '/api/token/';
export const LOGOUT = '/api/auth/logout/';
export const REGISTER = '/api/account/register/';

/** The first code block under a heading of docs/api.md, so that what is tested is what is printed. */
export const recipe = (heading) =>
  /```\w+\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8').split(`### ${heading}\n`)[1])[1];

/** A promise that the test settles with `open()`. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

/** The status of an authenticated call, or its error's code and message. */
export const outcome = (page, path = FOLLOWED) =>
  page.evaluate(
    (url) =>
      window.BhShell.request(url).then(
        ({ status }) => status,
        ({ code, message }) => `${code} ${message}`,
      ),
    path,
  );

export const rejectedAccess = () => ({ access: unsignedToken({ exp: Date.now() / 1000 + 900 }) });

export const signedIn = { persona: 'logged-in', authStatus: 'ready' };

/** Opens a page as the sample customer, and gives their tokens. */
export async function openSignedIn({ page, open, site }, content) {
  const tokens = await tokensFrom(site);
  await setCookies(page.context(), { ...tokens, ...decided() });
  await open(content);
  await expectState(page, signedIn);
  return tokens;
}

export const expectNoTokens = (context) =>
  expect
    .poll(async () => Object.keys(await cookiesOf(context)).join())
    .not.toMatch(/access|refresh|signed-in/);

/** Fills the open form's fields by name, in any language, and sends it. */
export async function submitForm(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole('dialog').locator(`[name=${name}]`).fill(value);
  }
  await page.keyboard.press('Enter');
}

export const openModal = (page, name) => page.evaluate((modal) => window.BhShell.openModal(modal), name);

export const alertOf = (page) => page.getByRole('dialog').getByRole('alert');

export const NEW_CUSTOMER = {
  firstName: 'Bo',
  lastName: 'Ng',
  email: 'bo@example.com',
  password: 'long enough',
};
