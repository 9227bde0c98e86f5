import { createHandler } from 'bh-shell/server';
import {
  expectNoTokens,
  gate,
  LOGOUT,
  openSignedIn,
  outcome,
  signedIn,
} from '../../journeys/support/account.js';
import { expect, test, visit } from '../../journeys/support/fixtures.js';
import {
  expectState,
  FOLLOWED,
  heard,
  listenFor,
  setCookies,
  tokensFrom,
} from '../../journeys/support/visitor.js';

const logOut = (page) => page.evaluate(() => void window.BhShell.logout());
const failLogout = (site) => site.handle(LOGOUT, (c) => c.text('', 503));

/** Gives /logout/ to the shell's own server route. */
function serveLogoutRoute(site) {
  const api = site.origin('127.0.0.1');
  const handle = createHandler({ apiBase: api, webApiBase: api });
  site.handle('/logout/', (c) => handle(c.req.raw));
}

test.beforeEach(({ page }) => listenFor(page, 'bh-logout', 'bh-session-expired', 'bh-modal-open'));

test('a double click on "Log out" is one logout, which ends the platform’s session too', async ({
  page,
  context,
  open,
  site,
}) => {
  const platformLogout = `${site.origin('bidding.bh.localhost')}/platform/`;
  site.handle('/platform/', (c) => c.body(null, 204));
  await setCookies(context, { platform: 'p' }, 'bidding.bh.localhost');
  await openSignedIn({ page, open, site }, { config: { endpoints: { platformLogout } } });
  await page.getByRole('link', { name: 'Log out' }).click();
  await expectState(page, { persona: 'guest' });
  // The second click, on the "Log in" that has come in the meantime.
  await page.getByRole('link', { name: 'Log in' }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await heard(page)).toEqual([['bh-logout', null]]);
  expect(site.calls(LOGOUT)).toHaveLength(1);
  expect(
    site.calls('/platform/').map(({ method, headers }) => [method, headers['content-type'], headers.cookie]),
  ).toEqual([
    ['POST', expect.stringContaining('multipart/form-data'), expect.stringContaining('platform=p')],
  ]);
});

test('while a logout waits, the visitor sees that, and the page gets no private data', async ({
  page,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site });
  const query = () =>
    page.evaluate(
      (path) =>
        window.BhShell.query('lots', path).then(
          () => 200,
          ({ code }) => code,
        ),
      FOLLOWED,
    );
  expect(await query()).toBe(200);
  const answered = gate();
  site.handle(LOGOUT, () => answered);
  await logOut(page);
  await logOut(page);
  await expect(page.getByRole('dialog', { name: 'Logging out…' })).toBeVisible();
  await expectState(page, { user: null });
  expect([await query(), await outcome(page)]).toEqual([401, expect.stringMatching(/^401/)]);
  answered.open();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectState(page, { persona: 'guest' });
  expect(site.calls(LOGOUT)).toHaveLength(1);
});

test('after a 503, the server’s /logout/ gets the tokens and revokes them', async ({
  page,
  context,
  open,
  site,
}) => {
  const { access } = await openSignedIn({ page, open, site }, { path: '/lot/' });
  serveLogoutRoute(site);
  site.handle(LOGOUT, (c) => (site.calls(LOGOUT).length === 1 ? c.text('', 503) : undefined));
  await logOut(page);
  await expect(page).toHaveURL(`${site.origin()}/`);
  await expectNoTokens(context);
  const headers = { Authorization: `Bearer ${access}` };
  expect((await fetch(site.origin('127.0.0.1') + FOLLOWED, { headers })).status).toBe(401);
});

for (const [kind, answer] of [
  ['a plain page with the shell', () => undefined],
  ['missing', (c) => c.text('Not found', 404)],
]) {
  test(`after a 503 the visitor is signed out, where /logout/ is ${kind}`, async ({
    page,
    context,
    open,
    site,
  }) => {
    const { refresh } = await openSignedIn({ page, open, site });
    failLogout(site);
    site.handle('/logout/', answer);
    await logOut(page);
    await expect(page).toHaveURL(`${site.origin()}/logout/`);
    await expectNoTokens(context);
    expect(site.calls('/logout/').map(({ headers }) => headers.cookie)).toEqual([
      expect.stringContaining(refresh),
    ]);
  });
}

test('offline, and on leaving during the wait, the visitor is signed out', async ({
  page,
  context,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site });
  await context.setOffline(true);
  await logOut(page);
  await expectState(page, { persona: 'guest' });
  await expectNoTokens(context);
  await context.setOffline(false);

  await openSignedIn({ page, open, site });
  site.handle(LOGOUT, () => gate());
  await logOut(page);
  await expect.poll(() => site.calls(LOGOUT).length).toBe(1);
  await visit(page, `${site.origin()}/elsewhere/`);
  await expectNoTokens(context);
});

test('a plain logout page signs out, but not while it is prerendered', async ({
  page,
  context,
  open,
  site,
}) => {
  await openSignedIn({ page, open, site });
  // The test plays the browser's part, to decide when the page is shown.
  await page.addInitScript(() =>
    Object.defineProperty(document, 'prerendering', { value: true, writable: true }),
  );
  await open({ path: '/fr/logout/' });
  await page.waitForLoadState('networkidle');
  await expectState(page, signedIn);
  await page.evaluate(() => {
    document.prerendering = false;
    document.dispatchEvent(new Event('prerenderingchange'));
  });
  await expectNoTokens(context);
  expect(site.calls(LOGOUT)).toHaveLength(1);
});

test('Turbo’s prefetch of a logout link signs nobody out, and the click does, in other tabs too', async ({
  page,
  context,
  open,
  site,
}) => {
  serveLogoutRoute(site);
  const head = '<script type="module" src="/node_modules/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>';
  await openSignedIn({ page, open, site }, { head, body: '<a href="/logout/">Leave</a>', path: '/lot/' });
  const prefetched = page.waitForResponse('**/logout/');
  await page.getByRole('link', { name: 'Leave' }).hover();
  expect((await prefetched).status()).toBe(403);
  expect(await outcome(page)).toBe(200);

  const other = await context.newPage();
  await listenFor(other, 'bh-logout', 'bh-session-expired');
  await setCookies(context, await tokensFrom(site), 'us.bh.localhost');
  await visit(other, site.origin('us.bh.localhost'));
  await expectState(other, signedIn);
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(page).toHaveURL(`${site.origin()}/`);
  await expectState(other, { persona: 'guest' });
  expect(await heard(other)).toEqual([['bh-logout', null]]);
});

test('where no chunk loads, a logout goes through /logout/ and still signs out', async ({
  page,
  context,
  open,
  site,
}) => {
  const tokens = await tokensFrom(site);
  await setCookies(context, tokens);
  await page.route('**/chunks/**', (route) => route.abort());
  await open();
  await logOut(page);
  await expect(page).toHaveURL(`${site.origin()}/logout/`);
  await expectNoTokens(context);
  expect(site.calls('/logout/')[0].headers.cookie).toContain(tokens.refresh);
});
