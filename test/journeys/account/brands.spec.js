// Three brands and a third party's help desk under one domain.
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { expectNoTokens, gate, logInAt, LOGOUT, outcome, signedIn, threeBrands } from '../support/account.js';
import { cookiesOf, expect, test, visit } from '../support/fixtures.js';
import { backgroundStarted } from '../support/integrations.js';
import { decided, expectState, REFRESH, setCookies, tokensFrom } from '../support/visitor.js';

const [WWW, US, FR, HELP] = ['www', 'us', 'fr', 'help'].map((name) => `${name}.bh.localhost`);
const guest = { persona: 'guest', authStatus: 'ready' };

/** Opens the help desk, and checks all that it has ever been sent. */
async function expectHelpDeskToKnowNothing(page, site) {
  site.handle('/desk/', (c) => c.html('<h1>Help</h1>'));
  await page.goto(`${site.origin(HELP)}/desk/`);
  const received = site.requests.filter(({ url }) => new URL(url).hostname === HELP);
  expect(received.at(-1).headers.cookie).toContain('OptanonConsent');
  expect(JSON.stringify(received)).not.toMatch(/eyJ|10000001|token-holder/);
}

const scriptCookies = (page) => page.evaluate(() => document.cookie);

test.describe('with consent given', () => {
  test.beforeEach(({ context }) => setCookies(context, decided()));

  test('by default each brand has its own tokens, and one logout ends and revokes them all', async ({
    page,
    site,
  }) => {
    threeBrands(site);
    await logInAt(page, site.origin(US));
    await visit(page, site.origin(FR));
    await expectState(page, guest);
    await logInAt(page, site.origin(WWW));
    await expectHelpDeskToKnowNothing(page, site);

    await visit(page, site.origin(WWW));
    await page.evaluate(() => window.BhShell.logout());
    // A new login does not bring the sibling's old one back.
    await logInAt(page, site.origin(WWW));
    await visit(page, site.origin(US));
    expect(await page.evaluate(() => window.BhShell.getState())).toMatchObject(guest);
    await expect.poll(() => site.calls(LOGOUT).map(({ url }) => new URL(url).hostname)).toEqual([WWW, US]);
    expect(await scriptCookies(page)).not.toMatch(/access|refresh|token-holder/);
  });

  test('with cookies.domain, one login serves every host', async ({ page, site }) => {
    threeBrands(site, { cookies: { domain: 'bh.localhost' } });
    await logInAt(page, site.origin(WWW));
    await visit(page, site.origin(US));
    await expectState(page, signedIn);
  });

  test('with handlerUrl, one login serves all three, and no script sees the refresh token', async ({
    page,
    context,
    site,
    logs,
  }) => {
    threeBrands(site, { handlerUrl: site.origin(WWW) });
    await logInAt(page, site.origin(US));
    for (const host of [FR, WWW]) {
      await visit(page, site.origin(host));
      expect(await outcome(page)).toBe(200);
      await expectState(page, signedIn);
      expect((await scriptCookies(page)).match(/eyJ[\w-]+\.eyJ/g)).toHaveLength(1);
    }
    expect((await cookiesOf(context))['bh-refresh']).toMatchObject({
      domain: WWW,
      httpOnly: true,
      sameSite: 'Strict',
    });
    await expectHelpDeskToKnowNothing(page, site);

    await visit(page, site.origin(FR));
    await page.evaluate(() => window.BhShell.logout());
    for (const host of [US, WWW]) {
      await visit(page, site.origin(host));
      await expectState(page, guest);
      // The loader ignores this host's tokens at once, and a chunk then deletes them.
      await expect.poll(() => scriptCookies(page)).not.toContain('access=');
    }
    await expectNoTokens(context);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });

  test('the shell on the help desk is a guest, and gets no token from the handler', async ({
    page,
    site,
    logs,
  }) => {
    threeBrands(site, { handlerUrl: site.origin(WWW) });
    await logInAt(page, site.origin(WWW));
    await visit(page, site.origin(HELP));
    await expectState(page, guest);
    await expect.poll(() => logs.warnings).toEqual([expect.stringContaining('"hosts"')]);
    await expectHelpDeskToKnowNothing(page, site);

    await page.goto(site.origin(HELP));
    await page.evaluate(() => (window.bhQueue ??= []).push((shell) => void shell.logout()));
    await expect.poll(() => site.calls(LOGOUT)).toHaveLength(1);
  });

  test('a sibling’s /logout/ cannot reach the handler’s cookie, so the next page has it revoked', async ({
    page,
    context,
    site,
  }) => {
    threeBrands(site, { handlerUrl: site.origin(WWW) });
    await logInAt(page, site.origin(WWW));
    const { value } = (await cookiesOf(context))['bh-refresh'];
    // Or the page that is being left would notice first.
    await page.goto('about:blank');
    const revoked = page.waitForResponse('**/_shell/auth/logout');
    await visit(page, `${site.origin(US)}/logout/`);
    await revoked;
    const data = { refresh: value.replace(/^\w+\./, '') };
    expect((await page.request.post(site.origin('127.0.0.1') + REFRESH, { data })).status()).toBe(401);
    expect(site.calls(LOGOUT)).toHaveLength(1);
  });

  test('a logout by the house’s own server holds on a brand that was never opened', async ({
    page,
    context,
    site,
  }) => {
    threeBrands(site, { handlerUrl: site.origin(WWW) });
    await logInAt(page, site.origin(WWW));
    await page.goto('about:blank');
    await setCookies(context, { 'signed-out': '1' });
    await visit(page, site.origin(US));
    await expect.poll(() => site.calls(LOGOUT)).toHaveLength(1);
    await expectState(page, guest);
  });

  for (const [name, arrive] of Object.entries({
    'from before handlerUrl was set': async (page, site, tokens) => {
      await setCookies(page.context(), tokens);
      // The shell on a host that is no brand's leaves them where they are.
      await visit(page, site.origin(HELP));
      await backgroundStarted(page);
      await expectState(page, guest);
      await visit(page, site.origin(US));
    },
    'given to signIn': async (page, site, tokens) => {
      await visit(page, site.origin(US));
      await page.evaluate((reply) => window.BhShell.signIn(reply), tokens);
    },
  })) {
    test(`a refresh token ${name} goes to the handler, and serves every brand`, async ({
      page,
      context,
      site,
    }) => {
      threeBrands(site, { handlerUrl: site.origin(WWW) });
      const tokens = await tokensFrom(site);
      await arrive(page, site, tokens);
      await expect.poll(() => scriptCookies(page)).toContain('signed-in=');
      await expectState(page, signedIn);
      expect(JSON.stringify(await context.cookies())).not.toContain(tokens.refresh);
      await visit(page, site.origin(FR));
      await expectState(page, { user: { email: SAMPLE_ACCOUNT.email } });
    });
  }

  test('two brands that refresh at once spend the token once', async ({ page, context, site }) => {
    threeBrands(site, { handlerUrl: site.origin(WWW) });
    await logInAt(page, site.origin(WWW));
    const answered = gate();
    site.handle(REFRESH, () => answered);
    const other = await context.newPage();
    await Promise.all([visit(page, site.origin(US)), visit(other, site.origin(FR))]);
    await expect.poll(() => site.calls('/_shell/auth/refresh')).toHaveLength(2);
    answered.open();
    for (const tab of [page, other]) await expectState(tab, signedIn);
    expect(site.calls(REFRESH)).toHaveLength(1);
  });

  test('brands on another domain share the handler on the first of them', async ({ page, site }) => {
    const [cars, online] = ['a', 'b'].map((name) => site.origin(`${name}.cars.localhost`));
    const brands = { cars: { baseUrl: cars }, 'cars-online': { baseUrl: online } };
    threeBrands(site, { handlerUrl: site.origin(WWW), brands });
    await logInAt(page, online);
    await visit(page, cars);
    await expectState(page, signedIn);
  });
});

test('with handlerUrl, choices survive the deletion of every cookie that a script wrote', async ({
  page,
  context,
  site,
}) => {
  threeBrands(site, { handlerUrl: site.origin(WWW) });
  // As Safari does, which gives such a cookie a week at most.
  await page.addInitScript(() => {
    const { get, set } = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie');
    const shorten = (text) => text.replace(/(?<=Max-Age=)\d+/, (seconds) => Math.min(seconds, 604_800));
    Object.defineProperty(document, 'cookie', {
      get,
      set(text) {
        set.call(document, shorten(text));
      },
    });
  });
  const lasting = async () =>
    (await context.cookies()).filter(({ expires }) => expires > Date.now() / 1000 + 700_000);
  await visit(page, `${site.origin(US)}/lot/`);
  await page.getByRole('button', { name: 'Accept all' }).click();
  await page.evaluate(() => {
    window.BhShell.setCurrency('CHF');
    window.BhShell.setConsent([]);
  });
  await expect
    .poll(async () => (await lasting()).map(({ name }) => name).sort())
    .toEqual(['OptanonAlertBoxClosed', 'OptanonConsent', 'currencyConfig']);

  const kept = await lasting();
  await page.goto('about:blank');
  await context.clearCookies();
  await context.addCookies(kept);
  await visit(page, `${site.origin(FR)}/lot/`);
  await expectState(page, { currency: 'CHF', consent: { C0002: false, C0004: false } });
  await expect(page.locator('bh-consent [part=box]')).toHaveCount(0);
});
