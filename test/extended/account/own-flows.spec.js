import * as webAuthn from '@simplewebauthn/server';
import { setCookie } from 'hono/cookie';
import { CODE_ACCOUNT, SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { recipe } from '../../support/recipes.js';
import {
  alertOf,
  LOGIN,
  NEW_CUSTOMER,
  openModal,
  REGISTER,
  signedIn,
  submitForm,
} from '../../journeys/support/account.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { decided, expectState, logIn, setCookies, tokensFrom } from '../../journeys/support/visitor.js';

const signIn = (page, reply) =>
  page.evaluate((given) => window.BhShell.signIn(given).catch(({ message }) => message), reply);

test.beforeEach(({ context }) => setCookies(context, decided()));

test('a passkey logs in, by its button or by autofill, and the waiting bid opens', async ({
  page,
  context,
  open,
  site,
}) => {
  await open({ body: recipe('backend-recipes', 'passkey.html') });
  // The virtual authenticator picks an offered passkey at once, so autofill comes last.
  await page.evaluate(
    () => (PublicKeyCredential.isConditionalMediationAvailable = async () => !!window.autofills),
  );
  const devTools = await context.newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const rpID = 'www.bh.localhost';
  let options = await webAuthn.generateRegistrationOptions({
    rpID,
    rpName: 'Test',
    userName: SAMPLE_ACCOUNT.email,
    authenticatorSelection: { residentKey: 'required' },
  });
  const answer = (response) => ({
    response,
    expectedChallenge: options.challenge,
    expectedOrigin: site.origin(),
    expectedRPID: rpID,
  });
  const created = await page.evaluate(async (json) => {
    const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(json);
    return (await navigator.credentials.create({ publicKey })).toJSON();
  }, options);
  // As in Chrome 120 and Safari 17.
  await page.evaluate(() => {
    delete PublicKeyCredential.parseRequestOptionsFromJSON;
    delete PublicKeyCredential.prototype.toJSON;
  });
  const { credential } = (await webAuthn.verifyRegistrationResponse(answer(created))).registrationInfo;

  site.handle('/passkey/options/', async (c) =>
    c.json((options = await webAuthn.generateAuthenticationOptions({ rpID }))),
  );
  site.handle('/passkey/login/', (c) => c.json({}, 401));
  await openModal(page, 'BID_NOW');
  await page.getByRole('button', { name: 'Log in with a passkey' }).click();
  await expect(page.getByText('That passkey did not work.')).toBeVisible();

  site.handle('/passkey/login/', () => new Promise(() => undefined));
  await page.getByRole('button', { name: 'Log in with a passkey' }).click();
  await expect.poll(() => site.calls('/passkey/login/')).toHaveLength(2);
  const abandoned = page.waitForEvent('requestfailed');
  await page.keyboard.press('Escape');
  await abandoned;
  await openModal(page, 'BID_NOW');

  site.handle('/passkey/login/', async (c) => {
    const { verified } = await webAuthn.verifyAuthenticationResponse({
      ...answer(await c.req.json()),
      credential,
    });
    return verified ? c.json(await tokensFrom(site)) : c.json({}, 401);
  });
  await page.getByRole('button', { name: 'Log in with a passkey' }).click();
  await expectState(page, { ...signedIn, modal: 'BID_NOW' });

  await page.evaluate(() => ((window.autofills = true), window.BhShell.logout()));
  await openModal(page, 'BID_NOW');
  await expectState(page, { ...signedIn, modal: 'BID_NOW' });
});

test('a social login shows on two screens, and its tab’s cookies lead on to the bid', async ({
  page,
  open,
  site,
}) => {
  site.handle('/social/start/', async (c) => {
    for (const [name, token] of Object.entries(await tokensFrom(site))) setCookie(c, name, token);
    return c.text('Done');
  });
  await open({ body: recipe('backend-recipes', 'social.html') });
  const link = page.getByRole('link', { name: 'Continue with your social account' });
  await openModal(page, 'BID_NOW');
  for (const [button, isShown] of [
    ['Forgot your password?', false],
    ['Back to log in', true],
    ['Create account', true],
  ]) {
    await page.getByRole('button', { name: button }).click();
    await expect(link).toBeVisible({ visible: isShown });
  }
  for (const hidden of [true, false]) {
    await page.locator('[slot=login-options]').evaluate((option, value) => (option.hidden = value), hidden);
    await expect(link).toBeVisible({ visible: !hidden });
  }
  await link.click();
  await expectState(page, { ...signedIn, modal: 'BID_NOW' });
});

test('signIn refuses a foreign page and a bad reply, takes a challenge, and goes on to `next`', async ({
  page,
  open,
  site,
  logs,
}) => {
  const tokens = await tokensFrom(site);
  await open({ host: 'partner.localhost', config: { brands: { main: { baseUrl: site.origin() } } } });
  expect(await signIn(page, tokens)).toContain('foreign');

  await open({ path: '/login/?next=/lot/' });
  expect(await signIn(page, { access_token: tokens.access })).toContain('not the JSON that was expected');
  expect(logs.warnings).toEqual([expect.stringMatching(/signIn call: expected "access".*access_token/)]);
  const challenge = await page.request.post(site.origin('127.0.0.1') + LOGIN, { data: CODE_ACCOUNT });
  expect(await signIn(page, await challenge.json())).toBeUndefined();
  await expect(page.getByLabel('Verification code')).toBeFocused();
  await page.keyboard.press('Escape');
  await expectState(page, { persona: 'guest', modal: null });
  await page.evaluate((given) => void window.BhShell.signIn(given), tokens);
  await expect(page).toHaveURL(`${site.origin()}/lot/`);
});

test.describe('a CAPTCHA', () => {
  /** Stands in for the vendor's script, with a widget that passes or fails at a click. */
  function turnstile() {
    let count = 0;
    window.removed = [];
    window.turnstile = {
      render(container, { action, callback, 'error-callback': fail }) {
        const token = `${action} ${++count}`;
        container.innerHTML = '<div style="width: 300px"><button>Pass</button><button>Fail</button></div>';
        container.firstChild.firstChild.onclick = () => callback(token);
        container.firstChild.lastChild.onclick = () => fail('300010');
        return token;
      },
      remove: (widget) => window.removed.push(widget),
    };
  }
  const SIGNUP = '/api/marketing/signup/';
  const FAILED = 'The security check failed. Please try again.';
  const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const sent = (site) =>
    site.requests
      .filter(({ body }) => body?.includes('captcha'))
      .map(({ path, body }) => [path, JSON.parse(body).captcha]);

  test.beforeEach(async ({ context, open }) => {
    await context.route('https://challenges.cloudflare.com/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: `(${turnstile})()` }),
    );
    await open({ head: `<script>${recipe('backend-recipes', 'captcha.js')}</script>` });
  });

  test('a 300 px widget fits at 320 px, and what was corrected while it waited is sent', async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const widget = page.locator('[slot=captcha] > div');
    async function expectToFit(scroller) {
      const { x, width } = await widget.boundingBox();
      const overflow = await scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
      expect([x >= 0, x + width <= 320, overflow]).toEqual([true, true, 0]);
    }

    await page.getByLabel('Email address').fill('ada@example.co');
    await page.keyboard.press('Enter');
    await expectToFit(page.locator('html'));
    await page.getByLabel('Email address').fill('ada@example.com');
    await click(page, 'Pass');
    await expect
      .poll(() => site.calls(SIGNUP).map(({ body }) => JSON.parse(body).email))
      .toEqual(['ada@example.com']);

    await openModal(page, 'LOGIN');
    await logIn(page, { ...SAMPLE_ACCOUNT, password: 'a slip' });
    await expectToFit(page.getByRole('dialog'));
    // What a tag manager adds is no puzzle.
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<iframe hidden></iframe><p></p>'),
    );
    await expect(page.locator('dialog:modal')).toBeVisible();
    await page.getByLabel('Password', { exact: true }).fill(SAMPLE_ACCOUNT.password);
    await click(page, 'Pass');
    await expectState(page, signedIn);
  });

  for (const isDrawnAhead of [false, true]) {
    test(`a puzzle that the vendor ${isDrawnAhead ? 'reveals in' : 'adds to'} <body> can be solved`, async ({
      page,
    }) => {
      await page.evaluate((ahead) => {
        const puzzle = document.createElement('div');
        puzzle.innerHTML =
          '<iframe title="Puzzle" srcdoc="<button onclick=parent.solve()>Solve</button>"></iframe>';
        puzzle.style.cssText = 'position: fixed; inset: 30%; z-index: 2000000000; visibility: hidden';
        if (ahead) document.body.append(puzzle);
        window.BhShell.setCaptchaProvider(async () => {
          if (!puzzle.isConnected) document.body.append(puzzle);
          puzzle.style.visibility = 'visible';
          await new Promise((resolve) => (window.solve = resolve));
          puzzle.style.visibility = 'hidden';
          return 'solved';
        });
      }, isDrawnAhead);
      const dialog = page.getByRole('dialog');
      const solve = () => page.frameLocator('iframe').getByRole('button').click();
      await openModal(page, 'LOGIN');
      await logIn(page, { ...SAMPLE_ACCOUNT, password: 'wrong' });
      await solve();
      await expect(alertOf(page)).toContainText('incorrect');
      expect(await dialog.evaluate((node) => node.matches(':modal:focus-within'))).toBe(true);

      await logIn(page);
      await solve();
      await expectState(page, signedIn);

      await openModal(page, 'RESET_PASSWORD');
      await submitForm(page, { email: SAMPLE_ACCOUNT.email });
      await expect(page.locator('dialog:not(:modal)')).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    });
  }

  test('each account call has a token of its own, and none is made without one', async ({ page, site }) => {
    await openModal(page, 'LOGIN');
    await logIn(page);
    await click(page, 'Fail');
    await expect(alertOf(page)).toHaveText(FAILED);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Pass', exact: true })).toBeVisible();
    await click(page, 'Forgot your password?');
    await expect.poll(() => page.evaluate(() => window.removed)).toEqual(['login 1', 'login 2']);
    expect(site.calls(LOGIN)).toEqual([]);

    await click(page, 'Send reset link');
    await click(page, 'Pass');
    await expect(page.getByRole('dialog')).toContainText('on its way');
    await openModal(page, 'CREATE_ACCOUNT');
    await submitForm(page, NEW_CUSTOMER);
    await click(page, 'Pass');
    await click(page, 'Pass');
    await expectState(page, signedIn);
    expect(sent(site)).toEqual([
      ['/api/account/password-reset/', 'passwordReset 3'],
      [REGISTER, 'register 4'],
      [LOGIN, 'login 5'],
    ]);
    await expect(page.locator('[slot=captcha]')).toHaveCount(0);
  });

  test('the newsletter asks too, in the popup and the footer', async ({ page, site }) => {
    await openModal(page, 'NEWSLETTER');
    await submitForm(page, { email: 'ada@example.com' });
    await expect(page.getByRole('button', { name: 'Pass', exact: true })).toBeVisible();
    await page.keyboard.press('Escape');

    const footer = page.locator('bh-footer');
    await expect(footer.getByRole('button', { name: 'Subscribe' })).toBeEnabled();
    await footer.getByLabel('Email address').fill('ada@example.com');
    site.handle(SIGNUP, (c) => c.json({ captcha: ['Too old.'] }, 400));
    await page.keyboard.press('Enter');
    await click(page, 'Pass');
    await expect(footer.getByRole('alert')).toHaveText(FAILED);
    site.handle(SIGNUP, () => undefined);
    await footer.getByRole('button', { name: 'Subscribe' }).click();
    await click(page, 'Pass');
    await expect(footer.getByRole('status')).toBeVisible();
    expect(sent(site)).toEqual([
      [SIGNUP, 'signup 2'],
      [SIGNUP, 'signup 3'],
    ]);
  });
});
