import { SAMPLE_ACCOUNT, setUpBrowser } from 'bh-shell/testing';
import { cookiesOf, expect, test } from './support/fixtures.js';
import { expectState, logIn } from './support/visitor.js';

test('setUpBrowser follows a config that moves calls, renames cookies and has a handler', async ({
  page,
  context,
  site,
  open,
  logs,
}) => {
  const config = {
    brands: { main: { baseUrl: site.origin() } },
    handlerUrl: site.origin(),
    apiBase: `${site.origin('api.localhost')}/v1`,
    endpoints: { user: '/me/', consent: '/receipts/', login: '/login/' },
    cookies: { names: { access: 'token' } },
    consent: { revision: 3, services: { youtube: { group: 'C0004', label: 'YouTube' } } },
  };
  const standIn = await setUpBrowser(context, site.origin(), {
    config,
    customer: { firstName: 'Ada' },
    consent: ['youtube'],
  });
  await open({ config, path: '/about/login/' });
  await expectState(page, {
    user: { firstName: 'Ada' },
    currency: 'EUR',
    consent: { C0004: false, youtube: true },
  });
  await expect(page.getByRole('button', { name: 'Accept all' })).toBeHidden();

  await page.getByRole('link', { name: 'Log out' }).click();
  await expectState(page, { persona: 'guest' });
  await page.getByRole('link', { name: 'Log in' }).press('Enter');
  await logIn(page, SAMPLE_ACCOUNT);
  await expectState(page, { user: { firstName: 'Ada' } });
  expect(await cookiesOf(context)).toHaveProperty('bh-refresh');
  await page.evaluate(() => window.BhShell.getAccessToken({ fresh: true }));
  await page.evaluate(() => window.BhShell.setConsent([]));
  await expect.poll(() => standIn.receipts).toMatchObject([{ revision: 3 }]);
  expect(site.requests.filter(({ path }) => /^\/(v1|api|_shell\/auth)\//.test(path))).toEqual([]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('setUpBrowser gives a guest who has yet to choose', async ({ page, context, site, open }) => {
  await setUpBrowser(context, site.origin(), { customer: null, consent: null });
  await open();
  await expect(page.getByRole('button', { name: 'Accept all' })).toBeVisible();
  await expectState(page, { persona: 'guest' });
});

test('setUpBrowser leaves the site its own pages and calls, where a moved call has the same path', async ({
  page,
  context,
  site,
  open,
}) => {
  const api = site.origin('api.localhost');
  const config = { endpoints: { suggest: `${api}/search/`, region: '/region/' } };
  await setUpBrowser(context, site.origin(), { config });
  await open({ config, path: '/region/' });
  await expectState(page, { currency: 'EUR' });
  await page.evaluate(() => Promise.all(['/search/', '/wine/region/'].map((path) => fetch(path))));
  const paths = site.requests.map(({ path }) => path).filter((path) => /search\/|region\//.test(path));
  expect(paths.sort()).toEqual(['/region/', '/search/', '/wine/region/']);
});

test('setUpBrowser says so where nobody can be signed in', async ({ context }) => {
  const config = { brands: { main: { baseUrl: 'https://www.live.example' } } };
  await expect(setUpBrowser(context, 'http://localhost', { config })).rejects.toThrow(/localhost.*"hosts"/);
  await setUpBrowser(context, 'http://localhost', { config, customer: null });
  await setUpBrowser(context, 'https://staging.live.example', { config });
});
