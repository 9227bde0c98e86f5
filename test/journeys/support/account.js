import { createHandler } from 'bh-shell/server';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { cookiesOf, expect, visit } from './fixtures.js';
import { decided, expectState, FOLLOWED, setCookies, tokensFrom, unsignedToken } from './visitor.js';

export const LOGIN = '/api/token/';
export const LOGOUT = '/api/auth/logout/';
export const REGISTER = '/api/account/register/';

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

export const SAMPLE_ID = '10000001';

/** A token that no server accepts. Without a subject, it could be anyone's. */
export const rejectedAccess = (sub) => ({ access: unsignedToken({ sub, exp: Date.now() / 1000 + 900 }) });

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
    .not.toMatch(/access|refresh|signed-in|token-holder/);

/** Fills the open form's fields by name, in any language, and sends it. */
export async function submitForm(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole('dialog').locator(`[name=${name}]`).fill(value);
  }
  await page.keyboard.press('Enter');
}

export const openModal = (page, name) => page.evaluate((modal) => window.BhShell.openModal(modal), name);

/** Opens a page, and logs in through its form. */
export async function logInAt(page, url, fields = SAMPLE_ACCOUNT) {
  await visit(page, url);
  await openModal(page, 'LOGIN');
  await submitForm(page, fields);
  await expectState(page, signedIn);
}

export const alertOf = (page) => page.getByRole('dialog').getByRole('alert');

export const NEW_CUSTOMER = {
  firstName: 'Bo',
  lastName: 'Ng',
  email: 'bo@example.com',
  password: 'long enough',
};

/** Makes the test's site three brands under one domain, with the shell's handler in front. Gives the config. */
export function threeBrands(site, settings = {}) {
  const brands = Object.entries({ main: 'www', us: 'us', fr: 'fr' }).map(([id, name]) => [
    id,
    { baseUrl: site.origin(`${name}.bh.localhost`) },
  ]);
  const config = { ...settings, brands: { ...Object.fromEntries(brands), ...settings.brands } };
  const api = site.origin('127.0.0.1');
  const handle = createHandler({ ...config, apiBase: api, webApiBase: api });
  const routes = ['login', 'loginCode', 'refresh', 'logout'].map((name) => `/_shell/auth/${name}`);
  for (const path of [...routes, '/_shell/choices', '/logout/']) site.handle(path, (c) => handle(c.req.raw));
  site.serve({ config });
  return config;
}
