// The header that stays at the top, and the one that lies over the page.
import { build, shiftOnLoad } from './support/built.js';
import { expect, expectAccessible, EXTENDED, test } from './support/fixtures.js';
import { holdBack, layoutShift, tabTo } from './support/visitor.js';

const SECTIONS = Array.from(
  { length: 12 },
  (_, n) => `<p id="s${n}" style="margin: 0; height: 300px"><a href="#s6">Section ${n}</a></p>`,
);
const pageWith = (attributes, config) => ({
  head: '<style>body { margin: 0 }</style>',
  body: `<bh-header ${attributes}></bh-header><main id="main"><h1 style="margin: 0">Host page</h1>${SECTIONS.join('')}</main>`,
  config,
});
const SHORT = { navigation: [{ label: 'Buy', children: ['upcoming'] }, 'stories'] };
const LONG = {
  navigation: [...SHORT.navigation, 'sell', 'results', 'departments', 'locations', 'services', 'network'],
};

const tag = (page) => page.locator('bh-header');
const header = (page) => page.locator('bh-header header');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const bottomOf = (locator) => locator.evaluate((node) => node.getBoundingClientRect().bottom);
const topOf = (locator) => locator.evaluate((node) => node.getBoundingClientRect().top);

/** Scrolls, and waits until the page has heard of it. */
const scrollTo = (page, top) =>
  page.evaluate(async (top) => {
    scrollTo(0, top);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, top);

async function stick(page, top = 1000) {
  await scrollTo(page, top);
  await expect(tag(page)).toHaveAttribute('data-stuck');
}

for (const [width, attributes, config] of [
  [1366, 'sticky', SHORT],
  [1366, 'sticky overlay', { ...LONG, announcement: { text: 'Last days' } }],
  [992, 'sticky="hide"', LONG],
  [375, 'sticky overlay', LONG],
  [375, 'sticky variant="simple"', LONG],
]) {
  test(`at ${width} px, <bh-header ${attributes}> becomes one row once, and nothing shifts`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(pageWith(attributes, config));
    await stick(page);
    await scrollTo(page, 0);
    await page.evaluate(() => document.fonts.ready);
    const [shifted, mainTop] = [await layoutShift(page), await topOf(page.locator('main'))];
    await tag(page).evaluate((element) => {
      window.changes = 0;
      new MutationObserver((records) => (window.changes += records.length)).observe(element, {
        attributeFilter: ['data-stuck'],
      });
    });

    const steps = Array.from({ length: 24 }, (_, step) => step * 12);
    for (const top of [...steps, 600, 560]) {
      await scrollTo(page, top);
      expect(await topOf(page.locator('main'))).toBe(mainTop - top);
    }
    await expect.poll(() => topOf(header(page))).toBe(0);
    expect(await bottomOf(header(page))).toBeLessThanOrEqual(64);
    for (const top of steps.toReversed()) await scrollTo(page, top);
    expect([await page.evaluate(() => window.changes), await layoutShift(page)]).toEqual([2, shifted]);
  });
}

test('the keyboard reaches every control of the row, and a navigation that has no room in it', async ({
  page,
  open,
}) => {
  await open(pageWith('sticky', LONG));
  await stick(page);
  const menu = page.getByRole('button', { name: 'Menu' });
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.locator('[part=logo]').focus();
  for (const control of [page.getByRole('searchbox'), menu]) await tabTo(page, control);
  await page.keyboard.press('Enter');
  await expect(tag(page)).toHaveAttribute('data-open');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(link(page, 'Upcoming auctions')).toBeInViewport();
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();
  await expect(tag(page)).not.toHaveAttribute('data-open');
  for (const control of [
    page.locator('summary.picker'),
    page.locator('[part=currency]'),
    link(page, 'Create account'),
  ]) {
    await tabTo(page, control);
    await expect(control).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => scrollY)).toBe(1000);
});

test('on a phone, the row’s search spreads, and its menu keeps the visitor’s place', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(pageWith('sticky', { search: { scopes: [{ value: 'past', label: 'Past lots' }] } }));
  await stick(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect.poll(() => topOf(page.locator('#menu'))).toBe(await bottomOf(header(page)));
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => scrollY)).toBe(1000);

  await page.getByRole('searchbox').click();
  await page.keyboard.type('vase');
  await expect(page.getByLabel('Search in')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page).toHaveURL(/\/search\/?\?query=vase&scope=past$/);
});

test('sticky="hide" leaves on the way down and returns on the way up, but never while in use', async ({
  page,
  open,
}) => {
  const expectShown = (isShown) => expect.poll(async () => (await bottomOf(header(page))) > 0).toBe(isShown);
  await open(pageWith('sticky="hide"', SHORT));
  await stick(page);
  await expectShown(false);
  await scrollTo(page, 900);
  await expectShown(true);

  await page.getByText('Buy', { exact: true }).click();
  await page.evaluate(() => document.activeElement.shadowRoot.activeElement.blur());
  await scrollTo(page, 1200);
  await expect(link(page, 'Upcoming auctions')).toBeInViewport();
  await page.keyboard.press('Escape');
  await scrollTo(page, 1400);
  await expect(link(page, 'Stories')).toBeInViewport({ ratio: 1 });

  await page.mouse.click(600, 700);
  await scrollTo(page, 1600);
  await expectShown(false);
  await link(page, 'Stories').focus();
  await expectShown(true);
});

test('an anchor, the skip link’s target and a control reached by Tab stay clear of the row', async ({
  page,
  site,
  open,
}) => {
  const expectClear = (locator) =>
    expect
      .poll(async () => (await topOf(locator)) - (await bottomOf(header(page))))
      .toBeGreaterThanOrEqual(0);
  const release = await holdBack(page, '**/chunks/scrolling*');
  await open({ ...pageWith('sticky', SHORT), path: '/#s3' });
  release();
  await expect(tag(page)).toHaveAttribute('data-stuck');
  await expectClear(page.locator('#s3'));

  await link(page, 'Section 3').click();
  await expect(page).toHaveURL(`${site.origin()}/#s6`);
  await expectClear(page.locator('#s6'));

  await link(page, 'Section 7').focus();
  await scrollTo(page, await page.evaluate(() => document.querySelector('#s6').offsetTop - 10));
  await page.keyboard.press('Shift+Tab');
  await expectClear(link(page, 'Section 6'));

  await tag(page).evaluate((element) => (element.skipTo = 's2'));
  await link(page, 'Skip to content').press('Enter');
  await expectClear(page.locator('#s2'));

  await tag(page).evaluate((element) => (element.sticky = false));
  await expect(tag(page)).not.toHaveAttribute('data-stuck');
  await expect(page.locator('html')).toHaveCSS('scroll-padding-top', 'auto');
});

test('an anchor with a margin stays clear too, where the body does the scrolling', async ({ page, open }) => {
  const head =
    '<style>html, body { margin: 0; height: 100%; overflow-x: hidden } p { scroll-margin-top: 16px }</style>';
  await open({ ...pageWith('sticky', SHORT), head, path: '/#s3' });
  await expect.poll(() => topOf(page.locator('#s3'))).toBeGreaterThan(61);
  await link(page, 'Section 3').click();
  await expect.poll(() => topOf(page.locator('#s6'))).toBeLessThan(100);
  expect(await topOf(page.locator('#s6'))).toBeGreaterThan(61);
});

test('a new announcement moves nothing under the row, and paper gets the whole header', async ({
  page,
  open,
}) => {
  await open(pageWith('sticky', SHORT));
  await stick(page);
  const before = await topOf(page.locator('#s3'));
  await page.evaluate(() => window.BhShell.configure({ announcement: { text: 'Last days' } }));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  expect(await topOf(page.locator('#s3'))).toBeCloseTo(before, 0);

  await tag(page).evaluate((element) => (element.overlay = true));
  await stick(page, 1500);
  await page.emulateMedia({ media: 'print' });
  expect(await topOf(page.locator('main'))).toBeCloseTo(await bottomOf(header(page)), 0);
});

const TRANSPARENT = 'rgba(0, 0, 0, 0)';
const logo = (colour) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path fill="${colour}" d="M0 0h2v1H0z"/></svg>`)}`;

test('an overlay takes no room, and is solid once scrolled, focused or open', async ({ page, open }) => {
  const brands = { main: { logo: logo('black'), overlayLogo: logo('white') } };
  await open(pageWith('overlay style="--bh-overlay-ink: rgb(1, 2, 3)"', { ...SHORT, brands }));
  async function expectLook(ground, ink, colour) {
    await expect(header(page)).toHaveCSS('background-color', ground);
    await expect(link(page, 'Stories')).toHaveCSS('color', ink);
    await expect(page.locator('[part=logo] img:visible')).toHaveAttribute('src', logo(colour));
  }
  const expectTransparent = () => expectLook(TRANSPARENT, 'rgb(1, 2, 3)', 'white');
  const expectSolid = () => expectLook('rgb(255, 255, 255)', 'rgb(26, 24, 22)', 'black');
  expect(await topOf(page.locator('main'))).toBe(0);
  await expectTransparent();

  await page.getByRole('searchbox').focus();
  await expectSolid();
  await page.getByText('Buy', { exact: true }).click();
  await page.evaluate(() => document.activeElement.shadowRoot.activeElement.blur());
  await expectSolid();
  await page.mouse.click(600, 700);
  await expectTransparent();
  await scrollTo(page, 30);
  await expectSolid();
  await scrollTo(page, 0);
  await expectTransparent();
});

for (const config of [{}, { announcement: { text: 'Last days' } }]) {
  test(
    `reserve.css holds no room for an overlay, ${config.announcement ? 'with' : 'without'} an announcement`,
    EXTENDED,
    async ({ page, site }) => {
      const { cdn, read } = build(site, config);
      const included = read('html/main/en/header.html').replace('<bh-header', '<bh-header overlay sticky');
      for (const html of ['<bh-header overlay></bh-header>', included]) {
        site.serve({
          html: `<!doctype html><link rel="stylesheet" href="${cdn}/reserve.css"><script src="${cdn}/bh-shell.js" async></script>${html}<main><h1>Page</h1></main>`,
        });
        expect(await shiftOnLoad(page, site.origin())).toBe(0);
        await expect(header(page)).toHaveCSS('background-color', TRANSPARENT);
      }
    },
  );
}
