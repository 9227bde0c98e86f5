import { readdirSync } from 'node:fs';
import { build } from './support/built.js';
import { expect, test } from './support/fixtures.js';
import { holdBack, layoutShift, setCookies, tokensFrom, inCurrency } from './support/visitor.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });

const pageOf = ({ cdn, read }, locale = 'en') => ({
  html: `<!doctype html><html lang="${locale}"><meta name="viewport" content="width=device-width"><script src="${cdn}/bh-shell.js" async></script>${read(`html/main/${locale}/header.html`)}<main>Page</main>${read(`html/main/${locale}/footer.html`)}<p>A last line</p>`,
});

test('the build writes HTML for each brand that the config names, in each of its languages', ({ site }) => {
  const { folder } = build(site, {
    brand: 'us',
    languages: ['en', 'fr'],
    brands: { fr: { languages: ['fr'] } },
  });
  const headers = readdirSync(`${folder}/html`, { recursive: true }).filter((name) =>
    name.includes('header'),
  );
  expect(headers.sort()).toEqual(['fr/fr/header.html', 'us/en/header.html', 'us/fr/header.html']);
});

test('the loader adopts the built HTML, and makes it this page’s and this visitor’s with no shift', async ({
  page,
  context,
  site,
}) => {
  const navigation = [{ label: 'Home', href: '/' }, 'stories'];
  await setCookies(context, { ...(await tokensFrom(site)), ...inCurrency('USD') });
  site.serve(pageOf(build(site, { navigation, brands: { main: { baseUrl: site.origin() } } }), 'fr'));
  const release = await holdBack(page, '**/bh-shell.js');
  // Tall enough to show what follows the footer, which moves if the footer's height is ever a guess.
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.goto(`${site.origin()}/fr/stories/1/`, { waitUntil: 'domcontentloaded' });
  await expect(page.locator('nav [aria-current]')).toHaveCount(0);
  const stories = await page.locator('nav [href$="/fr/stories/"]').elementHandle();
  await layoutShift(page);
  release();
  await expect(page.locator('[data-action=logout]')).toBeVisible();
  expect(await stories.evaluate((node) => node.isConnected && node.ariaCurrent)).toBe('page');
  await expect(page.locator('[hreflang=nl-BE]')).toHaveAttribute('href', `${site.origin()}/nl-be/stories/1/`);
  expect(await layoutShift(page)).toBe(0);
});

/** Where each node of the header and footer lies, and in which colours, with every list open. */
const looksOf = (page) =>
  page.locator('.shell *').evaluateAll((nodes) => {
    for (const details of nodes.filter((node) => node.localName === 'details'))
      Object.assign(details, { name: '', open: true });
    return nodes.map((node) => {
      const { color, background, border } = getComputedStyle(node);
      return `${node.localName} ${JSON.stringify(node.getBoundingClientRect())} ${color} ${background} ${border}`;
    });
  });

test('the HTML looks the same under a policy that has the listed hashes', async ({ page, site }) => {
  const config = {
    locales: { ar: {} },
    brands: { main: { theme: { 'font-heading': 'Georgia,\r\n serif' } } },
    navigation: [{ link: 'departments', children: [{ label: 'Art', children: ['stories'] }] }, 'sell'],
    announcement: { text: 'Consign now', dismissible: true },
  };
  const { read } = build(site, config);
  for (const locale of ['en', 'ar']) {
    const html = read(`html/main/${locale}/header.html`) + read(`html/main/${locale}/footer.html`);
    const looks = [];
    for (const content of [
      { html, headers: { 'Content-Security-Policy': `style-src ${read('html/style-hashes.txt')}` } },
      { html },
    ]) {
      site.serve({ ...content, html: `<!doctype html>${content.html}` });
      await page.goto(site.origin());
      looks.push(await looksOf(page));
    }
    expect(looks[0].length).toBeGreaterThan(100);
    expect(looks[0]).toEqual(looks[1]);
  }
});

for (const width of [1366, 375]) {
  test(`HTML that is painted as it arrives does not shift, at ${width} px`, async ({ page, site }) => {
    const { read } = build(site, { announcement: { text: 'Consign now' }, maintenance: 'partial' });
    const html = `<!doctype html><body>${read('html/main/en/header.html')}<main>Page</main>${read('html/main/en/footer.html')}`;
    site.serve({ html: '<!doctype html>' });
    await page.setViewportSize({ width, height: 2000 });
    await page.goto(site.origin());
    await page.evaluate(async (html) => {
      document.open();
      for (const piece of html.split(/(?=<\w)/)) {
        document.write(piece);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      document.close();
    }, html);
    await expect(link(page, 'Careers')).toBeVisible();
    expect(await layoutShift(page)).toBe(0);
  });
}

test('a newer loader brings an outdated copy up to date', async ({ page, site }) => {
  site.serve(
    pageOf(build(site, { brands: { main: { name: 'Before', baseUrl: 'https://before.example' } } })),
  );
  build(site, { brands: { main: { name: 'After', baseUrl: site.origin() } }, navigation: ['results'] });
  await page.goto(`${site.origin()}/lot/1/`);
  await expect(link(page, 'Log in')).toHaveAttribute('href', `${site.origin()}/login/?next=%2Flot%2F1%2F`);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(1);
  await expect(page.getByRole('contentinfo')).toContainText('After');
});

test.describe('without JavaScript, on a phone', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  test('the menu starts under the header, the scopes work, and nothing shows that needs the script', async ({
    page,
    site,
  }) => {
    const scopes = ['upcoming', 'past'].map((value) => ({ value, label: `All ${value} lots` }));
    const { html } = pageOf(
      build(site, {
        announcement: { text: 'Consign now. '.repeat(9), dismissible: true },
        search: { scopes },
      }),
    );
    site.serve({ html: html.replace('<bh-header', '<bh-header overlay sticky') });
    await page.goto(site.origin());
    const header = page.locator('bh-header');
    await header.getByRole('button', { name: 'Menu' }).click();
    await expect(header.locator('[part=logo] span')).toHaveCSS('color', 'rgb(26, 24, 22)');
    await expect(header.getByRole('button')).toHaveCount(2);
    const [search, menu] = await Promise.all(
      ['[role=search]', '#menu'].map((each) => header.locator(each).boundingBox()),
    );
    expect(menu.y).toBeGreaterThan(search.y + search.height);
    await header.getByRole('button', { name: 'Menu' }).click();
    await expect(header.locator('#menu')).toBeHidden();

    await page.getByLabel('Search in').selectOption('past');
    await page.getByRole('searchbox').fill('vase');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\?query=vase&scope=past$/);
  });
});
