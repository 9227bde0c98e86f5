import { cookiesOf, expect, stateOf, test } from './support/fixtures.js';
import { RATES, REFRESH, REGION, setCookies, tokensFrom, unsignedToken, USER } from './support/visitor.js';

// Format 1, as the first release wrote it. These values never change: a new format gets a list of its own.
const COOKIES = {
  OptanonConsent: 'groups=C0001%3A1%2CC0002%3A1%2CC0003%3A1%2CC0004%3A1&bhRevision=2&bhOverridesGpc=1',
  OptanonAlertBoxClosed: '2026-01-01T00:00:00.000Z',
  currencyConfig:
    '%7B%22userSelectedCurrency%22%3A%22USD%22%2C%22userRegionCurrency%22%3A%22EUR%22%2C%22userLocaleCurrency%22%3A%22nl-BE%22%7D',
  'site-locale': 'nl-be',
  'site-brand': 'cars',
  'newsletter-subscribed': 'true',
  'banner-dismissed': 'true',
  flag_id: '4711',
  xm_id: '0123456789abcdef0123456789abcdef',
  session_id: 'sample-session',
};
const STORAGE = {
  'bh-shell:rates': [RATES, { base: 'GBP', rates: { USD: { iso_currency_name: 'US Dollar', rate: 3 } } }],
  'bh-shell:region': [REGION, { country: { currency: { iso_code: 'SEK' }, locale: 'sv_SE' } }],
};

const namesOnHost = async (context) =>
  (await context.cookies()).flatMap(({ name, domain }) => (domain === 'www.bh.localhost' ? name : [])).sort();

async function openStored({ page, context, site, open }, cookies) {
  await setCookies(context, cookies);
  await page.addInitScript((entries) => {
    Object.defineProperty(navigator, 'globalPrivacyControl', { value: true });
    for (const [key, [path, reply]] of Object.entries(entries)) {
      localStorage.setItem(
        key,
        JSON.stringify({ url: location.origin + path, savedAt: Date.now() - 1000, reply }),
      );
    }
  }, STORAGE);
  const body =
    '<bh-header></bh-header><bh-price amount="100" currency="GBP"></bh-price><bh-consent></bh-consent>';
  await open({ lang: '', config: { consent: { revision: 2 } }, body });
  await expect(page.locator('bh-header nav')).toBeVisible();
  return () => [...site.calls(RATES), ...site.calls(REGION)];
}

test('format 1 opens whole, and only its tokens move', async ({ page, context, site, open, logs }) => {
  const cookies = { ...COOKIES, ...(await tokensFrom(site)) };
  const calls = await openStored({ page, context, site, open }, cookies);
  await expect(page.locator('bh-price [part=converted]')).toContainText('300');
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({
      brand: 'cars',
      locale: 'nl-be',
      currency: 'USD',
      persona: 'logged-in',
      user: { customerId: expect.anything() },
      consent: { C0001: true, C0002: true, C0003: true, C0004: true },
    });
  await expect(page.locator('bh-consent [part=box]')).toHaveCount(0);
  const kept = (await context.cookies()).map(({ name, value }) => [name, value]);
  expect(Object.fromEntries(kept)).toEqual({ ...cookies, 'token-holder': expect.any(String) });
  expect(await namesOnHost(context)).toEqual(['access', 'refresh', 'token-holder']);
  expect((await cookiesOf(context)).refresh.expires - Date.now() / 1000).toBeGreaterThan(6 * 86_400);
  expect([calls(), logs]).toEqual([[], { warnings: [], errors: [] }]);
});

test('format 1’s session id and stored region open too', async ({ page, context, site, open }) => {
  const calls = await openStored({ page, context, site, open }, { ...COOKIES, currencyConfig: '%7B%7D' });
  await expect.poll(() => stateOf(page)).toMatchObject({ persona: 'known', currency: 'SEK' });
  expect(calls()).toEqual([]);
});

// What the second release added to format 1.
const SIGNED_IN = '1767225600000';
const RECEIPT = {
  consentId: '3f2b8c1e-7a4d-4e6f-a1b2-0c9d8e7f6a5b',
  groups: { C0001: true, C0002: true, C0003: false, C0004: false, C0005: true },
  revision: 2,
  brand: 'cars',
  locale: 'nl-be',
};
const CONSENT_2 = `groups=C0001%3A1%2CC0002%3A1%2CC0003%3A0%2CC0004%3A0%2CC0005%3A1&bhRevision=2&consentId=${RECEIPT.consentId}`;

test('format 2 signs nobody out, and loses no waiting receipt', async ({
  page,
  context,
  site,
  open,
  logs,
}) => {
  const receipt = { ...RECEIPT, decidedAt: new Date().toISOString() };
  const { access } = await tokensFrom(site);
  site.handle('/receipts', (c) => c.body(null, 204));
  site.handle(REFRESH, (c) =>
    c.req.header('Cookie').includes('backend=own') ? c.json({ access }) : c.json({}, 401),
  );
  await setCookies(context, {
    OptanonConsent: CONSENT_2,
    OptanonAlertBoxClosed: COOKIES.OptanonAlertBoxClosed,
  });
  await setCookies(context, { 'signed-in': SIGNED_IN, 'signed-out': '1', backend: 'own' });
  await page.addInitScript((stored) => Object.assign(localStorage, stored), {
    'bh-shell:receipt:0.4711': JSON.stringify(receipt),
    'bh-shell:refreshing': '',
  });
  await open({
    config: {
      auth: { httpOnlyRefresh: true },
      endpoints: { consent: '/receipts' },
      consent: { revision: 2, groups: { C0005: {} } },
    },
  });
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ user: { customerId: expect.anything() }, consent: RECEIPT.groups });
  await expect.poll(() => site.calls('/receipts').map(({ body }) => JSON.parse(body))).toEqual([receipt]);
  await expect(page.locator('bh-consent [part=box]')).toHaveCount(0);
  expect([(await cookiesOf(context)).OptanonConsent.value, logs]).toEqual([
    CONSENT_2,
    { warnings: [], errors: [] },
  ]);
});

// The third release wrote these marks: for the opaque tokens a1 and r1, and with httpOnlyRefresh for customer 7.
const MARK = 'k3x9.3583.3056.3583.4102444800.';
const HTTP_ONLY_MARK = 'k3x9.3239442.3056.3239442.4102444800.customer%3A7';

test('format 3’s opaque tokens move to the host, and stay one login’s', async ({
  page,
  context,
  open,
  logs,
}) => {
  await setCookies(context, { access: 'a1', refresh: 'r1', 'signed-in': MARK });
  const provider = `{ user: () => ({ customerId: 7, calls: ++asked }), refresh: () => ({ access: 'a2', expiresIn: 60 }) }`;
  await open({
    head: `<script>asked = 0; bhQueue = [(shell) => shell.setAuthProvider(${provider})]</script>`,
  });
  await expect.poll(() => stateOf(page)).toMatchObject({ user: { customerId: 7 } });
  expect(await namesOnHost(context)).toEqual(['access', 'refresh', 'token-holder']);
  expect(await cookiesOf(context)).not.toHaveProperty('signed-in');
  expect(await page.evaluate(() => window.BhShell.getAccessToken({ fresh: true }))).toBe('a2');
  expect([(await stateOf(page)).user, logs]).toEqual([
    { customerId: 7, calls: 1 },
    { warnings: [], errors: [] },
  ]);
});

for (const [customerId, persona] of [
  [7, 'logged-in'],
  [8, 'guest'],
]) {
  test(`format 3’s httpOnlyRefresh mark names nobody any more, and a refresh for ${customerId} leaves a ${persona}`, async ({
    page,
    context,
    site,
    open,
  }) => {
    site.handle(REFRESH, (c) => c.json({ access: unsignedToken({ exp: Date.now() / 1000 + 900 }) }));
    site.handle(USER, (c) => c.json({ customerId }));
    await setCookies(context, { 'signed-in': HTTP_ONLY_MARK });
    await open({ config: { auth: { httpOnlyRefresh: true } } });
    await expect.poll(() => stateOf(page)).toMatchObject({ persona, authStatus: 'ready' });
    expect((await cookiesOf(context))['signed-in']?.value).toBe(persona === 'guest' ? undefined : 'k3x9');
  });
}
