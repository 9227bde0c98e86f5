import { recipe } from '../../support/recipes.js';
import { cookiesOf, expect, expectAccessible, test, visit } from '../support/fixtures.js';
import { ALL_TAGS } from '../support/site.js';
import { decided, expectState, setCookies } from '../support/visitor.js';
import { button, expectValue, serveVideo, signalled } from './support.js';

const { consent } = JSON.parse(recipe('consent', 'services.json'));
const services = { ...consent.services, meta: { group: 'C0004', label: { en: 'Meta', fr: '<b>Méta' } } };
const FILM = recipe('consent', 'services.html').replace('https://video.example.com/1', '/video');
const POLICY = '<div id="ot-sdk-cookie-policy"></div>';

const switchOf = (page, name) => page.getByRole('checkbox', { name });

test('a visitor who rejected all plays one film, finds it in the panel and the policy, and withdraws it in every tab', async ({
  page,
  context,
  site,
  open,
  logs,
}) => {
  serveVideo(site);
  site.handle('/receipts', (c) => c.body(null, 204));
  const pixel = '<script type="text/plain" data-bh-service="meta">window.hasPixel = true</script>';
  const config = { endpoints: { consent: '/receipts' }, consent: { services, clear: { C0004: ['yt*'] } } };
  await open({ body: ALL_TAGS.replace('</main>', `${FILM}${POLICY}</main>`) + pixel, config });
  await button(page, 'Reject all').click();
  const signals = () =>
    page.evaluate(
      () => window.dataLayer.filter((entry) => /^(OneTrust|consent$)/.test(entry.event ?? entry[0])).length,
    );
  const film = page.frameLocator('iframe');
  await expect(button(film, 'Allow YouTube cookies')).toBeVisible();
  const before = await signals();
  await button(film, 'Allow YouTube cookies').click();
  await expect(film.getByText('Now playing')).toBeVisible();
  expect([await signals(), await page.evaluate(() => window.hasPixel)]).toEqual([before, undefined]);
  await setCookies(context, { yt_volume: '7' });
  await expect.poll(() => site.calls('/receipts')).toHaveLength(2);

  const other = await context.newPage();
  await visit(other, site.origin());
  await expect(other.getByRole('row', { name: 'yt_*' }).getByRole('cell')).toHaveText([
    'yt_*',
    'YouTube',
    'Remembers the volume.',
    '6 months',
  ]);
  expect(await cookiesOf(context)).toHaveProperty('yt_volume');
  await button(other, 'Cookie settings').click();
  await expect(switchOf(other, 'Targeting')).toBeChecked({ indeterminate: true });
  await expect(switchOf(other, 'Meta')).not.toBeChecked();
  await expectAccessible(other);
  await switchOf(other, 'YouTube').uncheck();
  await expect(switchOf(other, 'Targeting')).toHaveJSProperty('indeterminate', false);
  await button(other, 'Save choices').click();

  for (const tab of [other, page])
    await expect(button(tab.frameLocator('iframe'), 'Allow YouTube cookies')).toBeVisible();
  expect(await cookiesOf(context)).not.toHaveProperty('yt_volume');
  const none = { C0001: true, C0002: false, C0003: false, C0004: false, youtube: false, meta: false };
  await expect
    .poll(() => site.calls('/receipts').map(({ body }) => JSON.parse(body).groups))
    .toEqual([none, { ...none, youtube: true }, none]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a film leaves the box open, and stops in a hidden tab that gets no cookie events', async ({
  page,
  context,
  site,
  open,
}) => {
  serveVideo(site);
  await page.addInitScript(() => delete window.cookieStore);
  // The class is for a template that also serves OneTrust's sites.
  await open({
    body: FILM.replace('"youtube"', '"YouTube" class="optanon-category-C0004"') + ALL_TAGS,
    config: { consent },
  });
  const film = page.frameLocator('iframe');
  await button(film, 'Allow YouTube cookies').click();
  await expect(film.getByText('Now playing')).toBeVisible();
  await expect(button(page, 'Reject all')).toBeVisible();
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await setCookies(context, decided());
  await expect(button(film, 'Allow YouTube cookies')).toBeVisible();
});

test('a service’s cookies and storage follow it, whatever its group lists', async ({ page, open }) => {
  const lists = {
    cookies: { C0004: [{ name: 'yt_*' }] },
    clearStorage: { C0004: ['*'], youtube: ['player'] },
  };
  await open({ config: { consent: { services, ...lists } } });
  await signalled(page);
  const leftAfter = (wanted) =>
    page.evaluate((given) => {
      document.cookie = 'yt_volume=7';
      localStorage.player = localStorage.advert = '1';
      window.BhShell.setConsent(given);
      return [/yt_volume/.exec(document.cookie)?.[0], ...Object.keys(localStorage)]
        .filter((name) => /^(yt_|player|advert)/.test(name))
        .sort();
    }, wanted);
  expect(await leftAfter(['youtube'])).toEqual(['player', 'yt_volume']);
  expect(await leftAfter({ C0004: true, youtube: false })).toEqual(['advert']);
});

test('a group’s switch sets its services, and one may then differ', async ({ page, open }) => {
  await open({ config: { consent: { services } } });
  await button(page.locator('bh-consent'), 'Cookie settings').click();
  await switchOf(page, 'Targeting').check();
  await expect(switchOf(page, 'YouTube')).toBeChecked();
  await switchOf(page, 'Meta').press('Space');
  await expect(switchOf(page, 'Targeting')).toBeChecked({ indeterminate: true });
  await button(page, 'Save choices').click();
  await expectState(page, { consent: { C0004: true, youtube: true, meta: false } });
});

test('the policy fills an element that comes late, follows the language, and fits 320 px under a strict CSP', async ({
  page,
  open,
  logs,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const cookies = { C0002: [{ name: `_${'long'.repeat(20)}` }] };
  await open({
    config: { consent: { services, cookies, days: 180 } },
    headers: { 'Content-Security-Policy': "style-src 'none'; require-trusted-types-for 'script'" },
  });
  await signalled(page);
  await page.evaluate(() =>
    document
      .querySelector('main')
      .append(Object.assign(document.createElement('div'), { id: 'ot-sdk-cookie-policy' })),
  );
  await expect(page.getByRole('cell', { name: /^OptanonConsent/ })).toContainText('Duration: 180 days');
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await expect(page.getByRole('rowheader').last()).toHaveText('Ciblage – <b>Méta');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.setViewportSize({ width: 1000, height: 640 });
  await expect(page.getByRole('columnheader')).toHaveText(['Nom', 'Fournisseur', 'Finalité', 'Durée']);
  expect(await page.evaluate(() => window.OneTrust.GetDomainData().Groups[3].Cookies.at(-1))).toMatchObject({
    Name: 'yt_*',
    Host: 'YouTube',
    duration: '6 months',
  });
  for (const [id, tables] of [
    ['other', 0],
    ['ot-sdk-cookie-policy', 1],
  ]) {
    await page.locator('main > div').evaluate((element, given) => (element.id = given), id);
    await expect(page.locator('table')).toHaveCount(tables);
  }
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('the manual’s recipes tell UET, Clarity and Meta of each choice, and nothing before it', async ({
  page,
  open,
  logs,
}) => {
  const standIns = `<script>calls = {}; for (const name of ['clarity', 'fbq']) window[name] = (...call) => (calls[name] = call)</script>`;
  const recipes = ['uet', 'clarity', 'meta'].map((name) => recipe('trackers', `${name}.html`));
  await open({ head: standIns + recipes.join(''), config: JSON.parse(recipe('trackers', 'meta.json')) });
  await signalled(page);
  const told = () => expectValue(page, () => ({ ...window.calls, uet: window.uetq?.slice(-3) }));
  await told().toEqual({});

  await button(page, 'Accept all').click();
  const signals = (analytics_Storage, ad_Storage) => ({
    uet: ['consent', 'update', { ad_storage: ad_Storage }],
    clarity: ['consentv2', { analytics_Storage, ad_Storage }],
  });
  await told().toEqual(signals('granted', 'granted'));
  expect(await page.evaluate(() => window.uetq.slice(0, 3))).toEqual([
    'consent',
    'default',
    { ad_storage: 'denied' },
  ]);
  await page.evaluate(() => window.BhShell.setConsent(['C0002']));
  await told().toEqual({ ...signals('granted', 'denied'), fbq: ['consent', 'revoke'] });
  await page.evaluate(() => window.BhShell.setConsent(['meta']));
  await told().toEqual({ ...signals('denied', 'denied'), fbq: ['consent', 'grant'] });
  expect(logs.errors).toEqual([]);
});
