import { readFileSync } from 'node:fs';
import { renderShell, resolveVisit } from '../../dist/module/server/index.js';
import { reserveCssFor } from '../../src/cli/reserve.js';
import { DARK_BRAND, OWN_MENUS } from '../../stories/examples/menus.ts';
import { cookiesOf, expect, EXTENDED, stateOf, test } from './support/fixtures.js';
import { setCookies, warmed, holdBack } from './support/visitor.js';

const TOKEN = `e30.${Buffer.from('{"sub":"1","exp":4000000000}').toString('base64url')}.unsigned`;
const RESERVE_CSS = readFileSync('dist/reserve.css', 'utf8');

const link = (page, name) => page.getByRole('link', { name, exact: true });
const summary = (page, name) => page.locator('summary', { hasText: name });
const heightOf = async (locator) => (await locator.boundingBox()).height;
const rendered = (site, config) => renderShell(resolveVisit(new Request(site.origin()), config));

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false, hasTouch: true });

  for (const width of [375, 1366]) {
    test(`a server’s panels open by touch, one at a time, at ${width} px`, async ({ page, site }) => {
      site.serve({ body: rendered(site, OWN_MENUS).header });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(site.origin());
      if (width < 992) await page.locator('.toggle').tap();
      await summary(page, 'Departments').tap();
      await expect(link(page, 'Prints')).toBeVisible();
      await summary(page, 'Services').tap();
      await expect(link(page, 'Prints')).toBeHidden();
      await page.getByRole('link', { name: 'View all' }).tap();
      await expect(page).toHaveURL(`${site.origin()}/services/`);
    });
  }
});

test('the server and the loader draw the same menus', async ({ page, site, open }) => {
  const config = { ...OWN_MENUS, brands: { main: { baseUrl: site.origin() } } };
  const outline = () =>
    page
      .locator('nav :is(a, summary, h2), .columns :is(a, button, h2, img)')
      .evaluateAll((nodes) => nodes.map((node) => [node.localName, node.textContent, node.href ?? node.src]));
  await open({ config });
  await expect(link(page, 'Journal')).toBeVisible();
  const drawn = await outline();
  site.serve({ html: `<!doctype html>${Object.values(rendered(site, config)).join('')}` });
  await page.reload();
  expect(await outline()).toEqual(drawn);
});

test('a panel closes on a click outside and when a router takes its link, and keeps the focus', async ({
  page,
  open,
}) => {
  await open({ config: OWN_MENUS });
  await page.evaluate(() => document.addEventListener('bh-navigate', (event) => event.preventDefault()));
  await summary(page, 'Departments').click();
  await page.mouse.click(5, 790);
  await expect(link(page, 'Prints')).toBeHidden();
  await summary(page, 'Departments').click();
  await link(page, 'Prints').click();
  await expect(link(page, 'Prints')).toBeHidden();
  await expect(summary(page, 'Departments')).toBeFocused();
});

test('the account menu takes a late, long first name without moving anything, and logs out', async ({
  page,
  context,
  site,
  open,
}) => {
  const firstName = '<b>Maria-Magdalena</b> Wilhelmina Josephine';
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  site.handle('/api/v2/client/token/', (c) => asked.then(() => c.json({ customerId: 1, firstName })));
  await setCookies(context, { access: TOKEN });
  await open({ config: OWN_MENUS });
  const button = page.locator('.visitor summary');
  await expect(button).toHaveText('My account');
  const boxes = () => Promise.all([button, page.getByRole('search')].map((each) => each.boundingBox()));
  const before = await boxes();
  answer();
  await expect(button).toHaveText(firstName);
  expect(await boxes()).toEqual(before);
  await button.click();
  await expect(page.locator('.visitor a')).toHaveText(['My account', 'My bids', 'Saved lots', 'Log out']);
  await link(page, 'Log out').click();
  await expect(link(page, 'Log in')).toBeVisible();
  expect(await stateOf(page)).toMatchObject({ user: null });
});

test('the named items that do something do it in the navigation too', async ({ page, open, site, logs }) => {
  await open({ config: { navigation: ['cookieSettings', 'register', 'search'] } });
  for (const name of ['Cookie settings', 'Create account']) {
    await page.locator('nav').getByText(name).click();
    await page.locator('dialog .heading .close').click();
  }
  await link(page, 'Search').click();
  await expect(page).toHaveURL(`${site.origin()}/search/`);
  expect(logs.errors).toEqual([]);
});

test('the simple variant keeps only what a checkout needs', async ({ page, open }) => {
  await open({
    config: { maintenance: 'partial' },
    body: '<bh-header variant="simple"></bh-header><main><h1>Pay</h1></main><bh-footer variant=" Simple"></bh-footer>',
  });
  await expect(page.locator('header :is(a, button, input, summary)')).toHaveText([
    'Skip to content',
    'Bramwell Hale',
    'Log in',
    'Create account',
  ]);
  await expect(page.locator('header [part=banner]')).toBeVisible();
  await expect(page.locator('footer :is(a, button, input, p)')).toHaveText([
    'Privacy policy',
    'Terms',
    'Modern slavery statement',
    'Cookie settings',
    /^©/,
  ]);
  await page.locator('bh-header').evaluate((header) => (header.variant = null));
  await expect(link(page, 'Stories')).toBeVisible();
});

test('the reserve.css of a config holds room for its banner, and for an announcement in its font', async ({
  page,
  site,
}) => {
  const config = {
    maintenance: 'full',
    brands: { main: { theme: { 'font-body': 'Courier New, monospace' } } },
  };
  const announcement = `<p slot="announcement">${'Entries close on 14 March. '.repeat(8)}</p>`;
  site.serve({
    html: `<!doctype html><style>${reserveCssFor(config, RESERVE_CSS)}</style><script type="application/json" data-bh-config>${JSON.stringify(config)}</script><bh-header>${announcement}</bh-header>`,
  });
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto(site.origin());
  const held = await heightOf(page.locator('bh-header'));
  await page.addScriptTag({ url: site.loader });
  await expect(page.locator('.maintenance')).toBeVisible();
  expect(await heightOf(page.locator('bh-header'))).toBeCloseTo(held, 0);
});

test('text and reserved room follow the browser’s font size, and not the page’s root', async ({
  page,
  context,
  site,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  site.serve({
    html: `<!doctype html><style>${RESERVE_CSS} html { font: 10px monospace }</style><bh-header></bh-header><bh-footer></bh-footer><bh-modal-host></bh-modal-host>`,
  });
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.goto(site.origin());
  const held = await heightOf(page.locator('bh-header'));
  await page.addScriptTag({ url: site.loader });
  await expect(link(page, 'Stories')).toHaveCSS('font-size', '21px');
  await expect(link(page, 'Careers')).toHaveCSS('font-size', '21px');
  expect(await heightOf(page.locator('bh-header'))).toBeCloseTo(held, 0);
  await link(page, 'Log in').click();
  await expect(page.getByRole('dialog')).toHaveCSS('font-size', '21px');
  await page.setViewportSize({ width: 1366, height: 900 });
  await expect(page.locator('.toggle')).toBeVisible();
});

test('errors take the theme’s colour, which --bh-error outranks', async ({ page, open }) => {
  await open({
    config: { ...DARK_BRAND, brand: 'night' },
    body: '<bh-header></bh-header><bh-modal-host></bh-modal-host>',
  });
  await link(page, 'Log in').click();
  await page.locator('dialog [name=password]').press('Enter');
  const error = page.locator('dialog .error:not(:empty)').first();
  await expect(error).toHaveCSS('color', 'rgb(255, 155, 143)');
  await page.addStyleTag({ content: ':root { --bh-error: #f0f }' });
  await expect(error).toHaveCSS('color', 'rgb(255, 0, 255)');
});

test('on a dark theme, the cross that clears the search field is light', async ({ page, open }) => {
  await open({ config: { ...DARK_BRAND, brand: 'night' }, body: '<bh-header></bh-header>' });
  const field = page.getByRole('searchbox');
  // A space draws nothing, and no style of the cross can be read by script.
  await field.fill(' ');
  const brightest = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      const { data } = canvas.getImageData(6, 6, picture.width - 12, picture.height - 12);
      return data.reduce((most, value, index) => (index % 4 === 0 ? Math.max(most, value) : most));
    },
    [...(await field.screenshot())],
  );
  expect(brightest).toBeGreaterThan(150);
});

test('nothing that floats is printed', async ({ page, open }) => {
  await open({ config: OWN_MENUS });
  async function expectOnScreenOnly(locator) {
    await expect(locator).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    await expect(locator).toBeHidden();
    await expect(page.locator('header .logo')).toBeVisible();
    await page.emulateMedia({ media: 'screen' });
  }
  await expectOnScreenOnly(page.locator('bh-consent [part=box]'));
  await summary(page, 'Departments').click();
  await expectOnScreenOnly(page.locator('[open] .panel'));
  await page.evaluate(() => window.BhShell.toast('Saved'));
  await expectOnScreenOnly(page.locator('.toast'));
  await link(page, 'Log in').click();
  await expectOnScreenOnly(page.locator('dialog'));
});

test('in dark forced colours the social icons take the links’ colour', async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await open();
  const [icon, text] = await link(page, 'Instagram').evaluate((node) => [
    getComputedStyle(node, '::before').backgroundColor,
    getComputedStyle(node).color,
  ]);
  expect(icon).toBe(text);
});

test('switching language keeps the fragment', async ({ page, open, site }) => {
  await open({ path: '/stories/?page=2#top' });
  await warmed(page);
  await page.evaluate(() => (location.hash = 'lot-7'));
  await page.locator('summary').click();
  await link(page, 'Français').click();
  await expect(page).toHaveURL(`${site.origin()}/fr/stories/?page=2#lot-7`);
});

for (const [name, click] of Object.entries({
  Ctrl: { modifiers: ['ControlOrMeta'] },
  middle: { button: 'middle' },
})) {
  // Extended, since the headless shell's renderer crashes in a tab that a click opens.
  test(`a ${name}-click on a language stores the choice`, EXTENDED, async ({ page, context, open, site }) => {
    await open({ path: '/stories/#lot-7' });
    await page.locator('summary').click();
    const [tab] = await Promise.all([context.waitForEvent('page'), link(page, 'Français').click(click)]);
    await expect(tab).toHaveURL(`${site.origin()}/fr/stories/#lot-7`);
    expect((await cookiesOf(context))['site-locale'].value).toBe('fr');
  });
}

for (const width of [1366, 375]) {
  test(`at ${width} px, a card’s image waits for its panel, and has its room whether it comes or not`, async ({
    page,
    site,
    open,
  }) => {
    const card = (name) => ({ label: name, description: 'London', image: `/${name}.svg`, href: '/sale/' });
    site.handle('/good.svg', (c) =>
      c.body('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 9"/>', 200, {
        'Content-Type': 'image/svg+xml',
      }),
    );
    site.handle('/bad.svg', (c) => c.notFound());
    const images = () => site.requests.map(({ path }) => path).filter((path) => /(good|bad).svg/.test(path));
    await page.setViewportSize({ width, height: 800 });
    await open({
      body: '<bh-header></bh-header>',
      config: { navigation: [{ label: 'Buy', children: [card('good'), card('bad')] }] },
    });
    if (width < 992) await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByText('Buy', { exact: true }).hover();
    await page.waitForLoadState('networkidle');
    expect(images()).toEqual([]);

    const release = await holdBack(page, '**/*.svg');
    await page.getByText('Buy', { exact: true }).click();
    const cards = page.getByRole('link', { name: /(good|bad) London/ });
    const boxes = () =>
      cards.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    await expect(cards).toHaveCount(2);
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes();
    release();
    await expect
      .poll(() => cards.locator('img').evaluateAll((nodes) => nodes.every((node) => node.complete)))
      .toBe(true);
    await expect(cards.locator('img:visible')).toHaveCount(1);
    expect([images().length, await boxes()]).toEqual([2, before]);
  });
}

test('a router gets a language’s link with the page’s fragment', async ({ page, open }) => {
  await open({ path: '/lot/#bids', body: '<bh-header></bh-header>' });
  await page.evaluate(() =>
    document.addEventListener('bh-navigate', (event) => {
      event.preventDefault();
      document.title = event.detail.path;
    }),
  );
  await page.getByText('English').first().click();
  await link(page, 'Français').click();
  await expect(page).toHaveTitle('/fr/lot/#bids');
});
