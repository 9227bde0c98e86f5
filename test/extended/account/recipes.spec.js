import { getCookie, setCookie } from 'hono/cookie';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { recipe } from '../../support/recipes.js';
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
  SAMPLE_ID,
  signedIn,
  submitForm,
  threeBrands,
} from '../../journeys/support/account.js';
import {
  cookiesOf,
  expect,
  expectAccessible,
  pollAhead,
  stateOf,
  test,
  visit,
} from '../../journeys/support/fixtures.js';
import {
  decided,
  expectState,
  FOLLOWED,
  logIn,
  REFRESH,
  setCookies,
  tokensFrom,
  unsignedToken,
  USER,
} from '../../journeys/support/visitor.js';

test.beforeEach(({ context }) => setCookies(context, decided()));

test.describe('setAuthProvider', () => {
  const head = `<script>${recipe('backend-recipes', 'provider.js')}</script>`;
  const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));

  test.beforeEach(({ site }) => {
    let issued = 0;
    site.handle('/oauth/token', async (c) => {
      const { password } = await c.req.parseBody();
      if (password === 'locked') return c.json({ errors: { email: 'This account is locked.' } }, 422);
      if (password === 'wrong') return c.json({}, 401);
      issued++;
      return c.json({
        access_token: `a|${issued}/+=`,
        refresh_token: `r;${issued}%`,
        expires_in: 60,
        refresh_expires_in: 3600,
      });
    });
    site.handle('/oauth/me', async (c) =>
      c.json({ id: (await c.req.parseBody()).token === 'other' ? 8 : 7 }),
    );
    site.handle('/oauth/revoke', (c) => c.json({}));
  });

  test('opaque tokens log in, last their time, refresh and are revoked', async ({
    page,
    context,
    open,
    site,
    logs,
  }) => {
    await open({ head });
    await openModal(page, 'LOGIN');
    await logIn(page, { email: 'ada@example.com', password: 'wrong' });
    await expect(alertOf(page)).toHaveText('The email address or password is incorrect.');
    await logIn(page, { email: 'ada@example.com', password: 'locked' });
    await expect(page.getByRole('dialog').getByLabel('Email address')).toHaveAccessibleDescription(
      'This account is locked.',
    );
    await logIn(page);
    await expectState(page, { ...signedIn, user: { customerId: 7 } });
    const { access, refresh } = await cookiesOf(context);
    expect([access.value, Math.round(refresh.expires - access.expires)]).toEqual(['a|1/+=', 3540]);

    await context.clearCookies({ name: 'access' });
    await open({ head });
    await expectState(page, signedIn);
    expect(formOf(site.calls('/oauth/token').at(-1))).toEqual({ refresh_token: 'r;1%' });
    await setCookies(context, { access: 'other' });
    await expectState(page, { user: { customerId: 8 } });
    await page.evaluate(() => window.BhShell.logout());
    expect(site.calls('/oauth/revoke').map(formOf)).toEqual([{ token: 'r;2%' }]);
    await expectNoTokens(context);
    expect([LOGIN, REFRESH, USER, LOGOUT].flatMap(site.calls)).toEqual([]);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });

  test('a function that throws is an outage, and a misspelt one is named', async ({
    page,
    context,
    open,
    site,
    logs,
  }) => {
    await openSignedIn({ page, open, site });
    await page.evaluate(() => window.BhShell.setAuthProvider({ logOut() {}, refresh: () => JSON.parse('') }));
    await setCookies(context, rejectedAccess(SAMPLE_ID));
    expect(await outcome(page)).toBe("0 The auth provider's refresh failed");
    await expectState(page, signedIn);
    expect(logs.warnings).toEqual([expect.stringContaining("provider's logOut")]);
  });
});

test.describe('single sign-on', () => {
  const config = JSON.parse(recipe('backend-recipes', 'sso.json'));
  /** Sets the cookies as the manual prints them. */
  const passSignOn = (site) =>
    site.handle('/sso/login/', async (c) => {
      const tokens = await tokensFrom(site);
      for (const [, name, rest] of recipe('backend-recipes', 'sso-cookies').matchAll(
        /^Set-Cookie: (\w+)=<JWT>(.*)/gm,
      ))
        c.header('Set-Cookie', `${name}=${tokens[name]}${rest}`, { append: true });
      return c.redirect(c.req.query('next'));
    });

  for (const withHandler of [false, true]) {
    test(`a brand on an unrelated domain signs in on its own host, ${withHandler ? 'with' : 'without'} handlerUrl`, async ({
      page,
      context,
      site,
    }) => {
      const origin = site.origin('www.uhren.localhost');
      const handlerUrl = withHandler ? site.origin() : undefined;
      threeBrands(site, { ...config, handlerUrl, brands: { cars: { baseUrl: origin } } });
      passSignOn(site);
      await visit(page, `${origin}/lot/#bids`);
      await page.getByRole('link', { name: 'Log in' }).click();
      await expect.poll(() => stateOf(page).catch(() => ({}))).toMatchObject(signedIn);
      expect(page.url()).toBe(`${origin}/lot/#bids`);
      const tokenCookies = async () =>
        (await context.cookies())
          .flatMap(({ name, value, domain }) => (value.includes('eyJ') ? `${name} ${domain}` : []))
          .sort();
      const names = ['access', withHandler ? 'bh-refresh' : 'refresh'];
      await expect.poll(tokenCookies).toEqual(names.map((name) => `${name} www.uhren.localhost`));
    });
  }

  test('every way in goes to its page with `next`, and comes back signed in', async ({
    page,
    open,
    site,
  }) => {
    const ways = [
      ['login', () => page.getByRole('link', { name: 'Log in' }).click()],
      ['register', () => page.getByRole('link', { name: 'Create account' }).click()],
      ...['RESET_PASSWORD', 'BID_NOW', 'REGISTER_NOW'].map((name) => ['login', () => openModal(page, name)]),
    ];
    for (const [link, enter] of ways) {
      await open({ config, path: '/lot/?a=1' });
      await enter();
      await expect(page).toHaveURL(`${site.origin()}/sso/${link}/?next=%2Flot%2F%3Fa%3D1`);
    }
    passSignOn(site);
    await page.reload();
    await expect(page).toHaveURL(`${site.origin()}/lot/?a=1`);
    await page.waitForFunction(() => window.BhShell);
    await expectState(page, signedIn);
  });

  test('a session that ends during a bid is renewed in another tab, and the bid is still there', async ({
    page,
    context,
    open,
    site,
  }) => {
    const body = '<bh-modal-host><input slot="bid-now" aria-label="Amount"></bh-modal-host>';
    await openSignedIn({ page, open, site }, { config, body });
    passSignOn(site);
    await openModal(page, 'BID_NOW');
    await page.getByLabel('Amount').fill('900');
    await context.clearCookies({ name: /access|refresh/ });
    await page.getByRole('link', { name: 'Log in in a new tab' }).click();
    await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('900');
  });
});

test.describe('httpOnlyRefresh', () => {
  let config;
  let answered;

  /** An API on a sibling host whose refresh cookie works exactly once. */
  test.beforeEach(({ site }) => {
    const apiBase = site.origin('api.bh.localhost');
    config = { ...JSON.parse(recipe('backend-recipes', 'http-only.json')), apiBase, webApiBase: apiBase };
    answered = undefined;
    let valid = 0;
    const route = (path, answer) =>
      site.handle(path, (c) => {
        c.header('Access-Control-Allow-Origin', c.req.header('Origin'));
        c.header('Access-Control-Allow-Credentials', 'true');
        c.header('Access-Control-Allow-Headers', c.req.header('Access-Control-Request-Headers'));
        return c.req.method === 'OPTIONS' ? c.body(null, 204) : answer(c);
      });
    async function issue(c) {
      setCookie(c, 'kept', String(++valid), { httpOnly: true, path: '/api/' });
      await answered;
      return c.json({ access: unsignedToken({ jti: valid, exp: Date.now() / 1000 + 900 }) });
    }
    route(LOGIN, issue);
    route(REFRESH, (c) => (getCookie(c, 'kept') === String(valid) ? issue(c) : c.json({}, 401)));
    route(USER, (c) => c.json({ customerId: 7 }));
    route(LOGOUT, (c) => (setCookie(c, 'kept', '', { maxAge: 0, path: '/api/' }), c.json({})));
  });

  test.beforeEach(async ({ page, context, open }) => {
    await open({ config });
    await openModal(page, 'LOGIN');
    await logIn(page);
    await expectState(page, signedIn);
    await context.clearCookies({ name: 'access' });
  });

  test('the backend’s cookie renews the sign-in, and a guest makes no call', async ({
    page,
    context,
    open,
    site,
  }) => {
    await open({ config });
    await expectState(page, signedIn);
    expect(site.calls(REFRESH).map(({ body }) => body)).toEqual(['{}']);
    expect(await cookiesOf(context)).not.toHaveProperty('refresh');
    await page.evaluate(() => window.BhShell.logout());
    expect(await cookiesOf(context)).not.toHaveProperty('kept');
    await open({ config });
    await expectState(page, { persona: 'guest', authStatus: 'ready' });
    expect(site.calls(REFRESH)).toHaveLength(1);
  });

  test('following a link during a refresh signs nobody out, with no grace', async ({ page, open, site }) => {
    answered = gate();
    await open({ config });
    await expect.poll(() => site.calls(REFRESH).length).toBe(1);
    await visit(page, `${site.origin()}/next/`);
    await expect.poll(() => site.calls(REFRESH).length).toBe(3);
    answered.open();
    await expectState(page, signedIn);
  });

  test('a sibling brand refreshes for an access token of its own', async ({ page, context, open }) => {
    await open({ config, host: 'us.bh.localhost' });
    await expectState(page, signedIn);
    expect((await cookiesOf(context)).access.domain).toBe('us.bh.localhost');
  });

  test('a refused cookie ends the session', async ({ page, context, open }) => {
    await context.clearCookies({ name: 'kept' });
    await open({ config });
    await expect(alertOf(page)).toContainText('Your session has ended');
    await expectNoTokens(context);
  });
});

test('the WebSocket reconnects with a fresh token once its own has run out, and ends with the sign-in', async ({
  page,
  open,
  site,
}) => {
  const connections = [];
  await page.clock.install();
  await page.routeWebSocket('wss://live.example.com/bids', (socket) => {
    socket.onMessage((message) => {
      const connection = { socket, ...JSON.parse(message) };
      socket.onClose(() => (connection.isClosed = true));
      socket.send(JSON.stringify({ amount: connections.push(connection) }));
    });
  });
  const head = `<script>showBid = ({ amount }) => (document.title = amount); ${recipe('backend-recipes', 'socket.js')}</script>`;
  const { access } = await openSignedIn({ page, open, site }, { head });
  await expect(page).toHaveTitle('1');
  await connections[0].socket.close({ code: 4401 });
  await pollAhead(page, () => page.title(), 500).toBe('2');
  expect(connections.map(({ token }) => token === access)).toEqual([true, false]);
  const headers = { Authorization: `Bearer ${connections[1].token}` };
  expect((await fetch(site.origin('127.0.0.1') + FOLLOWED, { headers })).status).toBe(200);

  await page.evaluate(() => window.BhShell.logout());
  await expect.poll(() => connections[1].isClosed).toBe(true);
});

test('register-fields are checked, sent, and shown the backend’s errors', async ({ page, open, site }) => {
  const modalHost = recipe('backend-recipes', 'fields.html');
  await open({ body: `<main><h1>Lot</h1><form action="/elsewhere/">${modalHost}</form></main>` });
  await openModal(page, 'CREATE_ACCOUNT');
  const phone = page.getByLabel('Phone');
  await submitForm(page, NEW_CUSTOMER);
  await expect(alertOf(page)).toHaveText('PhoneThis field is required');
  await expect(phone).toBeFocused();
  expect(site.calls(REGISTER)).toEqual([]);
  await expectAccessible(page);

  site.handle(REGISTER, (c) => c.json({ phone: ['We cannot call that.'] }, 400));
  await phone.fill(' 0123 ');
  await phone.press('Enter');
  await expect(alertOf(page)).toHaveText('PhoneWe cannot call that.');
  expect(JSON.parse(site.calls(REGISTER)[0].body)).toEqual({
    ...NEW_CUSTOMER,
    phone: '0123',
    catalogues: false,
  });

  site.handle(REGISTER, (c) => c.json({}, 201));
  await page.getByLabel('Send me catalogues').check();
  await submitForm(page, SAMPLE_ACCOUNT);
  await expectState(page, signedIn);
  expect(JSON.parse(site.calls(REGISTER)[1].body).catalogues).toBe(true);
  await expect(phone).toHaveValue('');
});
