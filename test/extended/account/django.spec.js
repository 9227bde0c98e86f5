import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { recipe } from '../../support/recipes.js';
import {
  alertOf,
  expectNoTokens,
  gate,
  LOGIN,
  logInAt,
  LOGOUT,
  NEW_CUSTOMER,
  openModal,
  REGISTER,
  rejectedAccess,
  signedIn,
  submitForm,
  threeBrands,
} from '../../journeys/support/account.js';
import { cookiesOf, expect, test, visit } from '../../journeys/support/fixtures.js';
import { expectState, REFRESH, setCookies, USER } from '../../journeys/support/visitor.js';

const isInstalled = existsSync('/usr/lib/python3/dist-packages/rest_framework_simplejwt');
test.skip(!isInstalled && !process.env.CI, 'Needs python3-djangorestframework-simplejwt');

const ADA = { username: 'ada', password: 'going-going-gone' };
const config = JSON.parse(recipe('backend-recipes', 'username.json'));
let django;
let port;

test.beforeAll(async () => {
  django = spawn('/usr/bin/python3', ['-B', 'test/django/backend.py']);
  let log = '';
  django.stderr.on('data', (text) => (log += text));
  const [output] = await Promise.race([once(django.stdout, 'data'), once(django, 'close')]);
  if (django.exitCode !== null) throw new Error(`Django did not start:\n${log}`);
  port = Number(output);
});
test.afterAll(() => django?.kill());

async function askDjango(req) {
  const body = req.method === 'POST' ? await req.text() : undefined;
  return fetch(`http://127.0.0.1:${port}${req.path}`, { method: req.method, headers: req.header(), body });
}

// As a web server in front of Django would, which spares it CORS.
test.beforeEach(({ site }) => {
  for (const path of [LOGIN, REFRESH, USER, REGISTER, LOGOUT]) site.handle(path, ({ req }) => askDjango(req));
});

test('SimpleJWT: log in, refresh with rotation, and lose the session to a spent token', async ({
  page,
  context,
  open,
  logs,
}) => {
  await open({ config });
  await openModal(page, 'LOGIN');
  await submitForm(page, { ...ADA, password: 'wrong' });
  await expect(alertOf(page)).toHaveText('The username or password is incorrect.');
  await submitForm(page, ADA);
  await expectState(page, { ...signedIn, user: { firstName: 'Ada' }, modal: null });

  const seen = [(await cookiesOf(context)).refresh.value];
  for (const spoil of [
    () => context.clearCookies({ name: 'access' }),
    () => setCookies(context, rejectedAccess()),
  ]) {
    await spoil();
    await open({ config });
    await expectState(page, signedIn);
    seen.push((await cookiesOf(context)).refresh.value);
  }
  expect(new Set(seen).size).toBe(3);

  await setCookies(context, { ...rejectedAccess(), refresh: seen[0] });
  await open({ config });
  await expect(alertOf(page)).toHaveText('Your session has ended. Please log in again.');
  await expectNoTokens(context);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('SimpleJWT with handlerUrl: leaving a page during a refresh signs nobody out', async ({
  page,
  context,
  site,
}) => {
  threeBrands(site, { ...config, handlerUrl: site.origin() });
  await logInAt(page, site.origin(), ADA);

  // Django has spent the token, and its reply waits while the visitor goes from page to page and brand to brand.
  const [spent, answered] = [gate(), gate()];
  site.handle(REFRESH, async ({ req }) => {
    const reply = await askDjango(req);
    spent.open();
    return answered.then(() => reply);
  });
  await context.clearCookies({ name: 'access' });
  await visit(page, `${site.origin()}/one/`);
  await spent;
  for (const [index, host] of ['www.bh.localhost', 'us.bh.localhost'].entries()) {
    await visit(page, `${site.origin(host)}/two/`);
    await expect.poll(() => site.calls('/_shell/auth/refresh')).toHaveLength(index + 2);
  }
  answered.open();
  await expectState(page, { ...signedIn, user: { firstName: 'Ada' } });
  expect(site.calls(REFRESH)).toHaveLength(1);

  // The cookie holds the successor, so the next refresh works too.
  await visit(page, site.origin('fr.bh.localhost'));
  await expectState(page, signedIn);
  expect(site.calls(REFRESH)).toHaveLength(2);
});

test('SimpleJWT: a logout that ends every sign-in is not repeated by a sibling, so a new one stands', async ({
  page,
  site,
}) => {
  threeBrands(site, config);
  await logInAt(page, site.origin('us.bh.localhost'), ADA);
  await logInAt(page, site.origin(), ADA);
  await page.evaluate(() => window.BhShell.logout());
  await logInAt(page, site.origin(), ADA);
  const refused = page.waitForResponse(`**${REFRESH}`);
  await visit(page, site.origin('us.bh.localhost'));
  expect((await refused).status()).toBe(401);
  await visit(page, site.origin());
  expect(await page.evaluate(() => window.BhShell.getAccessToken({ fresh: true }))).toMatch(/^eyJ/);
});

test('SimpleJWT: field errors come in Dutch, then the account is made, and logged out', async ({
  page,
  context,
  open,
  site,
}) => {
  await open({ config, lang: 'nl-BE' });
  await openModal(page, 'CREATE_ACCOUNT');
  await submitForm(page, { ...NEW_CUSTOMER, username: 'ada', password: 'kort' });
  await expect(page.locator('[name=username]')).toHaveAccessibleDescription(/bestaat al/);
  await expect(page.locator('[name=password]')).toHaveAccessibleDescription(/te kort/);
  await submitForm(page, { username: 'bo', password: NEW_CUSTOMER.password });
  await expectState(page, { ...signedIn, user: { firstName: 'Bo' } });

  const refresh = (await cookiesOf(context)).refresh.value;
  await page.evaluate(() => window.BhShell.logout());
  await expectNoTokens(context);
  expect((await page.request.post(site.origin('127.0.0.1') + REFRESH, { data: { refresh } })).status()).toBe(
    401,
  );
});

test('SimpleJWT: without auth.identifier, the console says to set it', async ({ page, open, logs }) => {
  await open();
  await openModal(page, 'LOGIN');
  await submitForm(page, { email: 'ada@example.com', password: ADA.password });
  await expect(alertOf(page)).toBeVisible();
  expect(logs.warnings).toEqual([expect.stringContaining('set auth.identifier to "username"')]);
});
