import { cookiesOf, expect, test } from './support/fixtures.js';
import { decided, expectState, setCookies, SIGNUP, tokensFrom, warmed } from './support/visitor.js';

const page4000 = (content = '') =>
  `<bh-header></bh-header><main style="height:4000px"><h1>Host</h1>${content}</main><bh-footer></bh-footer><bh-consent></bh-consent>`;
const scroll = (page, top) => page.evaluate((y) => scrollTo(0, y), top);
const banner = (page) => page.getByRole('region', { name: 'Our newsletter' });

/** The banner is decided in the frame after a scroll's event, and shown in the one after that. */
async function expectNoBanner(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await banner(page).count()).toBe(0);
}

test('the form goes through its states in Dutch, keeps what was typed, and resets with the route', async ({
  page,
  context,
  open,
  site,
}) => {
  await setCookies(context, decided());
  await open({ lang: 'nl' });
  const [field, submit, alert] = [
    page.getByLabel('E-mailadres'),
    page.getByRole('button', { name: 'Inschrijven' }),
    page.getByRole('alert'),
  ];
  const send = async (email) => {
    await field.fill(email);
    await submit.click();
  };
  await send('');
  await expect(alert).toHaveText('E-mailadres is verplicht');
  await send('a@b');
  await expect(alert).toHaveText('Voer een geldig e-mailadres in');
  await send('a@invalid.example');
  await expect
    .poll(() => page.evaluate(() => window.dataLayer))
    .toContainEqual({ event: 'newsletter_signup_failure', reason: 'Invalid email address' });
  await expect(alert).toHaveText('Voer een geldig e-mailadres in');

  let fail;
  const failed = new Promise((resolve) => (fail = resolve));
  site.handle(SIGNUP, (c) => failed.then(() => c.text('down', 503)));
  await send('Ann+lots@Example.com');
  await expect(submit).toBeDisabled();
  fail();
  await expect(alert).toHaveText('Er is een fout opgetreden. Probeer het later opnieuw.');
  await expect(field).toHaveValue('Ann+lots@Example.com');
  await expect(field).toBeFocused();

  site.handle(SIGNUP, () => undefined);
  await submit.click();
  await expect(page.getByRole('heading', { name: 'Bedankt' })).toBeVisible();
  await expect(page.locator('.signup')).toBeFocused();
  expect(site.calls(SIGNUP)).toHaveLength(3);
  expect(JSON.parse(site.calls(SIGNUP)[2].body)).toEqual({
    email: 'Ann+lots@Example.com',
    customerSource: 'WWWMKT',
  });
  expect(
    Math.round(((await cookiesOf(context))['newsletter-subscribed'].expires - Date.now() / 1000) / 86_400),
  ).toBe(364);
  await page.evaluate(() => history.pushState(null, '', '/other/'));
  await expect(field).toHaveValue('');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Bedankt' })).toBeVisible();
  await expect(field).toBeHidden();
});

test('the banner waits for consent, shows past the first screen, yields to the footer and stays dismissed', async ({
  page,
  context,
  open,
}) => {
  await open({ body: page4000() });
  await warmed(page);
  await scroll(page, 1200);
  await expectNoBanner(page);
  await page.getByRole('button', { name: 'Reject all' }).click();
  await expect(banner(page)).toBeVisible();
  for (const top of [0, 5000]) {
    await scroll(page, top);
    await expectNoBanner(page);
    await scroll(page, 1200);
    await expect(banner(page)).toBeVisible();
  }
  await page.getByRole('button', { name: 'No, thank you' }).click();
  await expectNoBanner(page);
  expect((await cookiesOf(context))['banner-dismissed']).toBeDefined();
});

test('the host’s trigger shows the banner, which opens the popup', async ({ page, context, open }) => {
  await setCookies(context, decided());
  await open({ body: page4000('<p data-bh-newsletter-trigger>Here</p>') });
  await banner(page).getByRole('button', { name: 'Subscribe' }).click();
  await page.getByRole('dialog').getByLabel('Email address').fill('a@example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Thank you');
  await expect(page.getByRole('dialog').locator('.signup')).toBeFocused();
  await expectNoBanner(page);
});

test('email-signup opens the popup, but only after the consent box', async ({ page, open }) => {
  await open({ path: '/?email-signup' });
  await warmed(page);
  await expectState(page, { modal: null });
  await page.getByRole('button', { name: 'Accept all' }).click();
  await expect(page.getByRole('dialog', { name: 'Our newsletter' })).toBeVisible();
});

for (const [answer, give] of Object.entries({
  declines: (dialog) => dialog.getByRole('button', { name: 'No, thank you' }).click(),
  async subscribes(dialog) {
    await dialog.getByLabel('Email address').fill('a@example.com');
    await dialog.getByLabel('Email address').press('Enter');
    await expect(dialog).toContainText('Thank you');
  },
})) {
  test(`someone who ${answer} is not asked again by a reload, Back or the language menu`, async ({
    page,
    context,
    site,
    open,
  }) => {
    await setCookies(context, decided());
    const dialog = page.getByRole('dialog');
    await open({ path: '/?a=%20&email-signup' });
    await page.goto(`${site.origin()}/other/?a=%20&email-signup`);
    await give(dialog);
    await expect(page.locator('[hreflang=fr-FR]')).toHaveAttribute(
      'href',
      `${site.origin()}/fr/other/?a=%20`,
    );
    for (const move of ['reload', 'goBack']) {
      await page[move]({ waitUntil: 'commit' });
      await expect(page).toHaveURL(move === 'reload' ? /other/ : /:\d+\/\?a=/);
      await warmed(page);
      await expectState(page, { modal: null });
    }
    await page.goto(`${site.origin()}/anew/?email-signup`);
    await expect(dialog).toContainText(answer === 'declines' ? 'Email address' : 'Thank you');
  });
}

test('a form that shows an error follows a subscription in another tab', async ({ page, context, open }) => {
  await setCookies(context, decided());
  await open();
  await page.getByRole('button', { name: 'Subscribe' }).click();
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await setCookies(context, { 'newsletter-subscribed': 'true' });
  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
});

test('someone who is logged in gets neither popup nor banner', async ({ page, context, open, site }) => {
  await setCookies(context, { ...decided(), ...(await tokensFrom(site)) });
  await open({ path: '/?email-signup', body: page4000('<p data-bh-newsletter-trigger>Here</p>') });
  await warmed(page);
  await expectState(page, { modal: null });
  await expectNoBanner(page);
});

test('while the banner shows, it is next in the tab order, and gives the focus back', async ({
  page,
  context,
  open,
}) => {
  await setCookies(context, decided());
  await open({
    body: page4000(
      '<input aria-label="Bid"><p data-bh-newsletter-trigger><a href="/1">One</a> <a href="/2">Two</a> <a href="/3">Three</a></p>',
    ),
  });
  await expect(banner(page)).toBeVisible();
  const press = async (key, role, name) => {
    await page.keyboard.press(key);
    await expect(page.getByRole(role, { name, exact: true }).and(page.locator(':focus'))).toBeVisible();
  };
  await page.getByLabel('Bid').focus();
  await press('Tab', 'link', 'One');
  await press('Tab', 'button', 'Subscribe');
  await press('Shift+Tab', 'link', 'One');
  await press('Tab', 'button', 'Subscribe');
  await press('Tab', 'button', 'No, thank you');
  await press('Tab', 'link', 'Two');
  await press('Tab', 'link', 'Three');
  await page.getByRole('link', { name: 'One' }).focus();
  await press('Tab', 'button', 'Subscribe');
  await press('Escape', 'link', 'One');
  await press('Tab', 'button', 'Subscribe');
  await press('Tab', 'button', 'No, thank you');
  await press('Enter', 'link', 'One');
  await expectNoBanner(page);
});

test('Tab reaches the banner where nothing has the focus', async ({ page, context, open }) => {
  await setCookies(context, decided());
  await open({ body: page4000('<p data-bh-newsletter-trigger><a href="/1">One</a></p>') });
  await expect(banner(page)).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(banner(page).getByRole('button', { name: 'Subscribe' })).toBeFocused();
});

test('the popup is clean when it opens again after an error', async ({ page, context, open }) => {
  await setCookies(context, decided());
  await open();
  const dialog = page.getByRole('dialog');
  for (const email of ['anna@example.com,', 'mailto:anna@example.com']) {
    await page.evaluate(() => window.BhShell.openModal('NEWSLETTER'));
    await expect(dialog.getByRole('alert')).toBeEmpty();
    await dialog.getByLabel('Email address').fill(email);
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toHaveText('Enter a valid email address');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
});

test('a popup that the page asks for waits for the consent box, also for someone logged in', async ({
  page,
  context,
  open,
  site,
}) => {
  await setCookies(context, await tokensFrom(site));
  await open();
  await expect(page.locator('[part=box]')).toBeVisible();
  await page.evaluate(() => window.BhShell.openModal('NEWSLETTER'));
  await expectState(page, { persona: 'logged-in', modal: null });
  await page.getByRole('button', { name: 'Reject all' }).click();
  await expect(page.getByRole('dialog', { name: 'Our newsletter' })).toBeVisible();
});
