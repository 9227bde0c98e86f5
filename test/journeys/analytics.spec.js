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
