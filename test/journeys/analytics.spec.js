import { expect, test } from './support/fixtures.js';
import { backgroundStarted, control, flagsConfig, signIn } from './support/integrations.js';

const entries = (page, pattern) =>
  page.evaluate(
    (source) => window.dataLayer.filter(({ event }) => new RegExp(source).test(event)),
    pattern.source,
  );
const latestContext = (page) => expect.poll(async () => (await entries(page, /shell_context/)).at(-1));

test("the context is kept current, in the host's own array", async ({ page, site, open }) => {
  await open({
    head: '<script>var dataLayer = [{ event: "host" }], original = dataLayer, heard = 0, push = dataLayer.push = (entry) => (heard++, [].push.call(original, entry))</script>',
    config: { platformId: 'web', brand: 'cars', flags: flagsConfig(site) },
  });
  await latestContext(page).toEqual({
    event: 'shell_context',
    platformId: 'web',
    user_persona: 'guest',
    brand: 'cars',
    selected_currency: null,
    userId: null,
    featureFlags: expect.objectContaining({ 'catalogue-layout': 'grid' }),
  });
  const count = (await entries(page, /shell_context/)).length;
  await page.evaluate(() => window.BhShell.configure({ appBanner: '1' }));
  expect(await entries(page, /shell_context/)).toHaveLength(count);

  await control(site, 'flags/catalogue-layout', { value: 'list' });
  await page.evaluate(() => window.BhShell.setCurrency('USD'));
  const userId = await signIn(page);
  await latestContext(page).toMatchObject({
    user_persona: 'logged-in',
    userId,
    selected_currency: 'USD',
    featureFlags: { 'catalogue-layout': 'list' },
  });
  await page.evaluate(() => window.BhShell.logout());
  await latestContext(page).toMatchObject({ user_persona: 'guest', userId: null });

  expect(await entries(page, /^(host|currency_change|login|logout)$/)).toEqual([
    { event: 'host' },
    { event: 'currency_change', from: null, to: 'USD' },
    { event: 'login', userId },
    { event: 'logout' },
  ]);
  const intact = ({ dataLayer, original, push, heard } = window) =>
    dataLayer === original && dataLayer.push === push && heard === dataLayer.length - 1;
  expect(await page.evaluate(intact)).toBe(true);
});

test('newsletter signups are recorded without the address', async ({ page, site, open }) => {
  const statuses = [400, 500];
  site.handle('/api/marketing/signup/', (c) => (statuses.length ? c.json({}, statuses.shift()) : undefined));
  await open();
  await backgroundStarted(page);
  const field = page.locator('bh-footer input[name=email]');
  for (const count of [1, 2, 3]) {
    await field.fill('reader@example.com');
    await field.press('Enter');
    await expect.poll(() => entries(page, /newsletter/)).toHaveLength(count);
  }
  expect(await entries(page, /newsletter/)).toEqual([
    { event: 'newsletter_signup_failure', reason: 'Invalid email address' },
    { event: 'newsletter_signup_failure', reason: 'Request failed' },
    { event: 'newsletter_signup_success' },
  ]);
});

const MENUS = {
  announcement: { text: 'Consign now', href: '/sell/' },
  navigation: [
    {
      label: 'Wine',
      children: [
        { label: 'Red', href: '/red/' },
        { label: 'Port', description: 'From 1963', href: '/port/?year=1963' },
      ],
    },
    { label: 'Cars', href: '/cars/' },
  ],
  footer: [
    { label: 'House', children: ['about', { label: 'Get the app', image: '/app.svg', href: '/app/' }] },
  ],
};

for (const [whose, host] of [
  ['our own', 'www.bh.localhost'],
  ['a partner’s', 'partner.localhost'],
]) {
  test(`on ${whose} page, each link tells its area, label and position, with no chunk`, async ({
    page,
    site,
    open,
  }) => {
    await page.route('**/chunks/**', (route) => route.abort());
    await page.addInitScript(() => {
      for (const type of ['click', 'auxclick'])
        addEventListener(
          type,
          (event) => event.composedPath().some(({ href }) => href) && event.preventDefault(),
        );
    });
    const body = '<bh-header></bh-header><bh-footer></bh-footer>';
    await open({
      host,
      path: '/?email=a@example.com',
      body,
      config: { ...MENUS, brands: { main: { baseUrl: site.origin() } } },
    });
    const link = (name) => page.getByRole('link', { name }).first();
    await link('Consign now').click();
    await link('Cars').press('Enter');
    await link('Log in').click({ button: 'middle' });
    await link('Cars').click({ button: 'right' });
    await page.locator('summary', { hasText: 'Wine' }).press('Enter');
    await link('Port').click({ modifiers: ['Control'] });
    await page.locator('summary', { hasText: 'English' }).click();
    await link('Français').click();
    await link('Get the app').press('Enter');
    await link('Facebook').click();
    await page.locator('bh-header [part=logo]').click();

    const clicks = await entries(page, /shell_click/);
    expect(
      clicks.map(({ area, label, href, position }) => [
        area,
        label,
        href.replace(site.origin(), ''),
        position,
      ]),
    ).toEqual([
      ['announcement', 'Consign now', '/sell/', 1],
      ['navigation', 'Cars', '/cars/', 2],
      ['account', 'Log in', '/login/', 1],
      ['panel', 'Port', '/port/?year=1963', 2],
      ['language', 'Français', '/fr/', 2],
      ['footer', 'Get the app', '/app/', 2],
      ['social', 'Facebook', expect.stringContaining('facebook'), 2],
      ['navigation', expect.stringMatching(/^\w/), '/', 0],
    ]);
  });
}

test('a search is told before the page is left, with its scope and suggestion, and no email address', async ({
  page,
  site,
  open,
}) => {
  site.handle('/suggest', (c) =>
    c.json([1, 2].map((lot) => ({ label: `Vase ${lot}`, href: `/lot/${lot}/` }))),
  );
  const head = `<script>dataLayer = []; dataLayer.push = (entry) => entry.event?.match(/shell_(search|click)/) && (sessionStorage.told = JSON.stringify(entry))</script>`;
  const config = {
    endpoints: { suggest: '/suggest' },
    search: { scopes: [{ value: 'past', label: 'Past' }] },
  };
  const told = () => page.evaluate(() => JSON.parse(sessionStorage.told));
  await open({ head, config });
  await page.locator('[name=query]').fill(' invoice for a.b@example.com');
  await page.keyboard.press('Enter');
  await page.waitForURL(/query=/);
  expect(await told()).toEqual({
    event: 'shell_search',
    query: 'invoice for [Filtered]',
    scope: 'past',
    suggestion: null,
  });

  await page.locator('[name=query]').fill('vase');
  await expect(page.getByRole('option', { name: 'Vase 2' })).toBeVisible();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL('**/lot/2/');
  expect(await told()).toEqual({ event: 'shell_search', query: 'vase', scope: 'past', suggestion: 2 });
});

test('the consent box tells that it showed, and each choice by the visitor', async ({ page, open }) => {
  await open();
  await expect.poll(() => entries(page, /^consent_/)).toEqual([{ event: 'consent_shown' }]);
  await page.getByRole('button', { name: 'Accept all' }).press('Enter');
  await page.evaluate(() => window.BhShell.setConsent([]));
  for (const name of ['Save choices', 'Reject all']) {
    await page.getByRole('button', { name: 'Cookie settings' }).click();
    await page.getByRole('button', { name }).click();
  }
  expect((await entries(page, /^consent_/)).slice(1)).toEqual(
    ['accept_all', 'save', 'reject_all'].map((action) => ({ event: 'consent_choice', action })),
  );
});
