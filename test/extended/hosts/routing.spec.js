import { renderShell, renderTag, resolveVisit } from '../../../dist/module/server/index.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { acceptCookies, button, currencyButton, dialogOf, hydrateHeader, link } from './visitor.js';

const BROWSERS = {
  'with the Navigation API': '',
  'without the Navigation API': '<script>window.navigation = undefined</script>',
  'with a global of its own called navigation': '<script>var navigation = { items: [] }</script>',
};

for (const [name, head] of Object.entries(BROWSERS)) {
  test(`follows a single-page app ${name}`, async ({ page, site, open, logs }) => {
    const route = (path) => page.evaluate((path) => history.pushState(null, '', path), path);
    const active = page.locator('bh-header [aria-current=page]');
    const banner = page.locator('bh-header [part=banner]');
    await open({ head, path: '/stories/' });
    await acceptCookies(page);

    await route('/services/?a=1');
    await expect(active).toHaveText('Services');
    await expect(link(page, 'Log in')).toHaveAttribute('href', /next=%2Fservices%2F%3Fa%3D1$/);
    await expect(page.locator('bh-header [hreflang^=fr]')).toHaveAttribute(
      'href',
      `${site.origin()}/fr/services/?a=1`,
    );

    await hydrateHeader(page);
    await currencyButton(page).click();
    await expect(dialogOf(page)).toBeVisible();
    await route('/fr/stories/');
    await expect(dialogOf(page)).toBeHidden();
    await expect(banner).toContainText('français');
    await page.goBack();
    await expect(banner).toBeHidden();
    await expect(active).toHaveText('Services');

    await page.setViewportSize({ width: 375, height: 700 });
    await button(page, 'Menu').click();
    await expect(active).toBeVisible();
    await route('/location/');
    await expect(active).toBeHidden();
    expect(await page.evaluate(() => String(history.pushState))).toContain('[native code]');
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}

test('the language menu follows the page’s hreflang links, until a router leaves them behind', async ({
  page,
  site,
  open,
}) => {
  const expectFrench = (path) =>
    expect(page.locator('bh-header [hreflang^=fr]')).toHaveAttribute('href', site.origin() + path);
  const route = (path) => page.evaluate((path) => history.pushState(null, '', path), path);
  await open({ head: '<link rel="alternate" hreflang="fr" href="/fr/vins/">', path: '/wine/' });
  await expectFrench('/fr/vins/');
  await route('/wine/?page=2');
  await expectFrench('/fr/vins/?page=2');
  await route('/clocks/');
  await expectFrench('/fr/clocks/');
  await page.goBack();
  await expectFrench('/fr/vins/?page=2');

  // Most routers write the head after the address.
  await route('/cars/');
  await expectFrench('/fr/cars/');
  await page.evaluate(() => (document.querySelector('link[hreflang]').href = '/fr/voitures/'));
  await expectFrench('/fr/voitures/');
});

test('a script that tidies the query leaves no link behind, and a router that was quicker than ours does', async ({
  page,
  site,
  open,
}) => {
  const french = page.locator('bh-header [hreflang^=fr]');
  const head = (path) =>
    `<link rel="alternate" hreflang="fr" href="/fr/vin/?id=5"><script>history.replaceState(null, '', '${path}')</script>`;
  for (const [path, expected] of [
    ['/wine/?id=5', '/fr/vin/?id=5'],
    ['/wine/?id=6', '/fr/wine/?id=6'],
  ]) {
    await open({ head: head(path), path: '/wine/?id=5&utm_source=a' });
    await expect(french).toHaveAttribute('href', site.origin() + expected);
  }
});

test('a link to a file is not the router’s, and is not prefetched', async ({ page, site, open }) => {
  site.handle('/terms.zip', (c) => c.body('', 200, { 'Content-Disposition': 'attachment' }));
  await open({
    head: `<script>addEventListener('bh-navigate', (event) => event.preventDefault())</script>`,
    config: { navigation: [{ label: 'Conditions', href: '/terms.zip' }, 'stories'] },
  });
  await expect(page.locator('link[rel=prefetch][href$="/stories/"]')).toBeAttached();
  await expect(page.locator('link[rel=prefetch][href$=zip]')).toHaveCount(0);
  await Promise.all([page.waitForEvent('download'), link(page, 'Conditions').click()]);
});

test.describe('a server-rendered shell under a router', () => {
  const ROUTER = `<script>document.addEventListener('bh-navigate', (event) => {
    event.preventDefault();
    history.pushState(null, '', event.detail.path);
  })</script>`;
  const visitOf = (config = {}) => resolveVisit(new Request('http://localhost/services/'), config);
  const route = (page, path) => page.evaluate((path) => history.pushState(null, '', path), path);
  const active = (page) => page.locator('bh-header nav [aria-current=page]');

  async function expectLanguage(page, tag) {
    await expect(page.locator('bh-header [part=header]')).toHaveAttribute('lang', tag);
    await expect(page.locator('bh-footer [part=footer]')).toHaveAttribute('lang', tag);
  }

  test('follows the prefix, and without one takes the brand’s language', async ({ page, open, logs }) => {
    const { header, footer } = renderShell(visitOf());
    await open({ head: ROUTER, body: header + footer, path: '/services/' });
    await page.locator('bh-header [hreflang^=fr]').dispatchEvent('click', { composed: true });
    await expect(page).toHaveURL(/\/fr\/services\/$/);
    await expectLanguage(page, 'fr-FR');
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await route(page, '/nl-be/stories/');
    await expectLanguage(page, 'nl-BE');
    await route(page, '/stories/');
    await expectLanguage(page, 'en');
    expect(logs).toEqual({ warnings: [], errors: [] });
  });

  test('catches up with a route change that came before the script', async ({ page, open }) => {
    const early = `<script>history.pushState(null, '', '/fr/stories/')</script>`;
    await open({ head: early, body: rendered(), path: '/services/' });
    await expectLanguage(page, 'fr-FR');
  });

  const filled = (tag, written, visit) => {
    const { attributes, content } = renderTag(tag, written, visit);
    const all = Object.entries({ ...written, ...attributes }).map(([name, value]) => `${name}="${value}"`);
    return `<${tag} ${all.join(' ')}>${content}</${tag}>`;
  };
  const rendered = (config) => Object.values(renderShell(visitOf(config))).join('');
  const PINS = {
    'the server’s config': () => ({ body: rendered({ locale: 'en' }) }),
    'the page’s config': () => ({ body: rendered(), config: { locale: 'en' } }),
    'a hand-written tag': () => ({ body: '<bh-header locale="en"></bh-header><bh-footer></bh-footer>' }),
    'a hand-written tag that the server filled': (visit = visitOf()) => ({
      body: filled('bh-header', { locale: 'en' }, visit) + filled('bh-footer', {}, visit),
    }),
  };
  for (const [name, content] of Object.entries(PINS)) {
    test(`keeps a locale from ${name}`, async ({ page, open }) => {
      await open({ ...content(), path: '/services/' });
      await route(page, '/fr/stories/');
      await expect(active(page)).toHaveText('Stories');
      await expectLanguage(page, 'en');
    });
  }

  test('keeps a locale that a script has set', async ({ page, open }) => {
    await open({ body: rendered(), path: '/services/' });
    await page
      .locator('bh-header, bh-footer')
      .evaluateAll((tags) => tags.forEach((tag) => (tag.locale = 'nl-be')));
    await route(page, '/fr/stories/');
    await expect(active(page)).toHaveAttribute('href', /\/nl-be\/stories\/$/);
    await expectLanguage(page, 'nl-BE');
  });
});

test('prefetch: false fetches no page ahead', async ({ page, open }) => {
  // Several idle steps come first, so only the shell's own look at its links says that it has decided.
  await page.addInitScript(() => {
    window.IntersectionObserver = class extends IntersectionObserver {
      constructor(look, options) {
        super(async (entries) => {
          await look(entries);
          window.hasLookedAtLinks ||= entries.some(({ target }) => target.href);
        }, options);
      }
    };
  });
  async function hintsWith(config) {
    await open({ config });
    await page.waitForFunction(() => window.hasLookedAtLinks);
    return page.locator('link[rel=prefetch]').count();
  }
  expect(await hintsWith({})).toBeGreaterThan(0);
  expect(await hintsWith({ prefetch: false })).toBe(0);
});
