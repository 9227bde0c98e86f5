import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { gate, openModal, outcome, rejectedAccess, SAMPLE_ID, submitForm } from '../support/account.js';
import { cookiesOf, expect, test, visit } from '../support/fixtures.js';
import {
  expectState,
  FOLLOWED,
  heard,
  listenFor,
  logIn,
  REFRESH,
  setCookies,
  tokensFrom,
  USER,
} from '../support/visitor.js';

const signedIn = { persona: 'logged-in', authStatus: 'ready', user: { email: SAMPLE_ACCOUNT.email } };

test.describe('signed in', () => {
  let tokens;
  test.beforeEach(async ({ page, context, open, site }) => {
    tokens = await tokensFrom(site);
    await setCookies(context, tokens);
    await listenFor(page, 'bh-login', 'bh-logout');
    await open({ body: '<bh-header></bh-header><bh-modal-host></bh-modal-host>' });
    await expectState(page, signedIn);
  });

  test('5 tabs making 10 calls each with a rejected token cause one refresh', async ({
    page,
    context,
    site,
  }) => {
    const tabs = [page];
    while (tabs.length < 5) {
      tabs.push(await context.newPage());
      await visit(tabs.at(-1), site.origin());
      await expectState(tabs.at(-1), signedIn);
    }
    await setCookies(context, rejectedAccess());
    const statuses = await Promise.all(tabs.flatMap((tab) => Array.from({ length: 10 }, () => outcome(tab))));
    expect(statuses).toEqual(Array(50).fill(200));
    expect(site.calls(REFRESH)).toHaveLength(1);
  });

  test('with cookies.domain, a sibling’s refresh in flight signs nobody out', async ({
    page,
    context,
    site,
    open,
  }) => {
    await context.clearCookies();
    await open({ config: { cookies: { domain: 'bh.localhost' } } });
    await setCookies(context, tokens);
    await expectState(page, signedIn);
    const sibling = await context.newPage();
    await visit(sibling, site.origin('us.bh.localhost'));
    await expectState(sibling, signedIn);
    const [bothAsked, loserAnswered] = [gate(), gate()];
    // The first caller spends the token, and hears so only after the second was refused.
    await context.route(`**${REFRESH}`, async (route) => {
      const first = !bothAsked.taken;
      bothAsked.taken = true;
      if (!first) {
        await route.fulfill({ status: 401, json: {} });
        return loserAnswered.open();
      }
      await loserAnswered;
      return route.continue();
    });
    await setCookies(context, rejectedAccess(SAMPLE_ID));
    // The refused page waits two seconds for the other's tokens, which a busy machine could outlast.
    await context.clock.install();
    await context.clock.pauseAt(Date.now() + 60_000);
    const outcomes = [outcome(page), outcome(sibling)];
    await Promise.race(outcomes);
    await context.clock.resume();
    expect(await Promise.all(outcomes)).toEqual([200, 200]);
    await expectState(sibling, signedIn);
  });

  test('an outage during refresh signs nobody out; a rejection does', async ({ page, context, site }) => {
    await setCookies(context, rejectedAccess(SAMPLE_ID));
    for (const answer of [(c) => c.text('', 503), (c) => c.text('', 429), (c) => c.html('<p>Portal')]) {
      site.handle(REFRESH, answer);
      expect(await outcome(page)).toMatch(/^(503|429|0) /);
    }
    await context.setOffline(true);
    expect(await outcome(page)).toMatch(/^0 /);
    await context.setOffline(false);
    expect((await cookiesOf(context)).refresh.value).toBe(tokens.refresh);
    await expectState(page, signedIn);

    site.handle(REFRESH, (c) => c.json({}, 401));
    expect(await outcome(page)).toMatch(/^401 /);
    await expectState(page, { persona: 'guest', user: null });
    expect(await outcome(page)).toBe('401 access_token is missing');
    expect(await heard(page)).toEqual([['bh-logout', null]]);
  });

  test('a reply that arrives after logout is dropped', async ({ page, context, site }) => {
    const [asked, loggedOut] = [gate(), gate()];
    site.handle('/api/slow/', (c) => (asked.open(), loggedOut.then(() => c.json({ secret: 1 }))));
    const late = outcome(page, '/api/slow/');
    await asked;
    await page.evaluate(() => window.BhShell.logout());
    loggedOut.open();
    expect(await late).toMatch(/^401 The visitor signed out/);
    expect(Object.keys(await cookiesOf(context)).join()).not.toMatch(/access|refresh/);
  });

  test('another tab’s change of account replaces the user and the queries', async ({
    page,
    context,
    site,
  }) => {
    const other = { firstName: 'Bo', lastName: 'Ng', email: 'bo@example.com', password: 'long enough' };
    await page.request.post(`${site.origin('127.0.0.1')}/api/account/register/`, { data: other });
    const query = () => page.evaluate((path) => window.BhShell.query('followed-lots', path), FOLLOWED);
    await query();
    await query();
    expect(site.calls(FOLLOWED)).toHaveLength(1);
    await setCookies(context, await tokensFrom(site, other));
    await expectState(page, { user: { firstName: 'Bo' } });
    await query();
    expect(site.calls(FOLLOWED)).toHaveLength(2);
    expect(await heard(page)).toMatchObject([['bh-login', { user: { firstName: 'Bo' } }]]);
  });

  test('no token reaches another origin, a URL, a log or the data layer', async ({ page, site }) => {
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    for (const url of [`${site.origin('other.localhost')}/api/x/`, '//other.localhost/api/x/']) {
      expect(await outcome(page, url)).toMatch(/^0 Refused/);
    }
    await page.evaluate(() =>
      window.BhShell.request('/api/sample/status/500', { retry: false }).catch(() => {}),
    );
    expect(site.calls('/api/x/')).toEqual([]);
    expect(site.calls(USER).map(({ headers, body }) => [headers.authorization, JSON.parse(body)])).toEqual([
      [undefined, { token: tokens.access }],
    ]);
    const exposed = JSON.stringify([
      logged,
      site.requests.map(({ url }) => url),
      await page.evaluate(() => window.dataLayer),
    ]);
    expect(exposed).toContain('answered 500');
    for (const token of Object.values(tokens)) expect(exposed).not.toContain(token);
  });
});

for (const hours of [-30, 24 * 400]) {
  test(`sign-in works, and refreshes ahead of a call, with the clock ${hours} hours off`, async ({
    page,
    context,
    open,
    site,
  }) => {
    await page.addInitScript((offset) => {
      const { now } = Date;
      Date.now = () => now() + offset;
    }, hours * 3_600_000);
    await open();
    await page.getByRole('link', { name: 'Log in' }).click();
    await logIn(page);
    await expectState(page, signedIn);
    expect((await cookiesOf(context)).access.expires - Date.now() / 1000).toBeGreaterThan(800);

    await context.clearCookies({ name: 'access' });
    await open();
    await expectState(page, signedIn);
    expect(await outcome(page)).toBe(200);
    expect(site.calls(REFRESH)).toHaveLength(1);
  });
}

test('a password manager’s values are read at submit', async ({ page, open }) => {
  await open();
  await page.getByRole('link', { name: 'Log in' }).click();
  await page
    .locator('[autocomplete="username webauthn"]')
    .evaluate((field, value) => (field.value = value), ' Bidder@Example.com ');
  await page
    .locator('[autocomplete=current-password]')
    .evaluate((field, value) => (field.value = value), SAMPLE_ACCOUNT.password);
  await page.getByRole('button', { name: 'Log in' }).click();
  await expectState(page, signedIn);
});

test('the login page leads on to `next`, and an outage keeps what was typed', async ({
  page,
  open,
  site,
}) => {
  await open({ path: `/login/?next=${encodeURIComponent('/lot/?a=1&b=%C3%A9')}` });
  await page.evaluate(() => window.BhShell.openModal('LOGIN'));
  site.handle('/api/token/', (c) => c.text('', 502));
  await logIn(page);
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'An error occurred. Please try again later.',
  );
  site.handle('/api/token/', () => undefined);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site.origin()}/lot/?a=1&b=%C3%A9`);
});

test('"Log in" comes back to the page’s fragment, through the login page', async ({ page, open, site }) => {
  await open({
    path: '/auction/1/?page=2#lot-11',
    body: '<bh-header></bh-header><a href="#lot-12">Next lot</a>',
  });
  await page.getByRole('link', { name: 'Next lot' }).click();
  await page.getByRole('link', { name: 'Log in' }).click();
  await page.waitForURL(/login/);
  await page.waitForFunction(() => window.BhShell);
  await openModal(page, 'LOGIN');
  await logIn(page);
  await expect(page).toHaveURL(`${site.origin()}/auction/1/?page=2#lot-12`);
});

test('a reset token leaves the address with the loader, though no chunk comes', async ({
  page,
  open,
  site,
}) => {
  await page.route('**/chunks/**', (route) => route.abort());
  for (const [path, left] of [
    ['/login/?a=%20&reset-token=secret#top', '/login/?a=%20#top'],
    ['/lot/#reset-token=secret', '/lot/'],
  ]) {
    await open({ path });
    expect(await page.evaluate(() => location.href)).toBe(site.origin() + left);
    await expect(page.getByRole('alert').filter({ hasText: 'reload the page' })).toBeVisible();
  }
});

test('a reset token in the fragment of a page that is open is used, and a partner’s own is left', async ({
  page,
  open,
  site,
}) => {
  const COMPLETE = '/api/account/password-reset/complete/';
  await open({ path: '/login/' });
  await page.evaluate(() => (location.hash = 'reset-token=a%2Bb'));
  await submitForm(page, { password: 'a new long one' });
  await expect.poll(() => site.calls(COMPLETE).map(({ body }) => JSON.parse(body).token)).toEqual(['a+b']);

  const html = `<script src="${site.loader}"></script><bh-header base-url="${site.origin()}"></bh-header>`;
  await open({ host: 'partner.localhost', path: '/?reset-token=theirs', html });
  await expect(page).toHaveURL(/reset-token=theirs/);
  await expectState(page, { modal: null });
});

test('REGISTER_NOW resumes after login, with its title as text and its link', async ({
  page,
  open,
  site,
}) => {
  await open();
  await page.evaluate(() =>
    window.BhShell.openModal('REGISTER_NOW', { title: '<i>Sale</i>', href: '/sale/' }),
  );
  await logIn(page);
  const link = page.getByRole('dialog', { name: '<i>Sale</i>' }).getByRole('link', { name: 'Continue' });
  await expect(link).toHaveAttribute('href', `${site.origin()}/sale/`);
});

test('a reset link hides its token from gated scripts, and stays open for a signed-in visitor', async ({
  page,
  context,
  open,
  site,
}) => {
  await open();
  await page.getByRole('button', { name: 'Accept all' }).click();
  await setCookies(context, await tokensFrom(site));
  const shown = gate();
  site.handle(USER, () => shown);
  await open({
    path: '/?reset-token=secret',
    head: '<script type="text/plain" class="optanon-category-C0002">window.tracked = location.search</script>',
  });
  await expect(page.getByRole('textbox', { name: 'New password' })).toBeVisible();
  shown.open();
  await expectState(page, { ...signedIn, modal: 'RESET_PASSWORD_COMPLETE' });
  expect(await page.evaluate(() => window.tracked)).toBe('');
});
