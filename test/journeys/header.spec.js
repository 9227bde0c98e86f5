import { readFileSync } from 'node:fs';
import { cookiesOf, expect, expectAccessible, stateOf, test } from './support/fixtures.js';
import { heard, listenFor, setCookies, tabTo, warmed } from './support/visitor.js';

const BRANDS = ['main', 'us', 'fr', 'cars', 'cars-online', 'regional-1', 'regional-2'];
const LOCALES = ['en', 'fr', 'nl-be', 'zh-cn', 'zh-hk'];
const BASE = 'https://www.example.com';
const LONG_PAGE = '<bh-header></bh-header><main style="height:4000px"><h1>Host</h1></main>';

const hrefs = (locator) => locator.evaluateAll((links) => links.map((link) => link.href));
const setAttributes = (page, attributes) =>
  page.locator('bh-header').evaluate((header, all) => Object.assign(header, all), attributes);

test('a partner’s page gets the right links for every brand and locale, with no chunk at all', async ({
  page,
  open,
}) => {
  await page.route('**/chunks/**', (route) => route.abort());
  await open({
    host: 'blog.partner.test',
    body: `<bh-header base-url="${BASE}"></bh-header><bh-footer></bh-footer>`,
  });
  for (const brand of BRANDS) {
    for (const locale of LOCALES) {
      await setAttributes(page, { brand, locale });
      const root = BASE + (locale === (brand === 'fr' ? 'fr' : 'en') ? '' : `/${locale}`);
      const country = brand === 'us' ? '?countries=United+States' : '';
      expect(await hrefs(page.locator('nav a'))).toEqual([
        `${root}/auctions/upcoming/${country}`,
        `${BASE}/sell/`,
        `${root}/auctions/results/${country}`,
        ...['department', 'location', 'stories', 'services', 'auction-network'].map(
          (path) => `${root}/${path}/`,
        ),
      ]);
      expect(await hrefs(page.locator('footer .columns li a:not([target])'))).toEqual(
        [
          ['us', 'fr'].includes(brand) ? 'about-us' : 'about_us',
          ...['people', 'careers', 'press_contacts'],
          brand === 'us' ? 'stories/34976' : 'how-to-buy',
          ...['catalogues', 'video/30262', 'legals/9945', 'legals', 'legals/26220'],
        ].map((path) => `${root}/${path}/`),
      );
      expect(await page.locator('header details').count()).toBe(['main', 'fr'].includes(brand) ? 1 : 0);
    }
  }
  await expect(page.locator('footer a[target]')).toHaveText([
    'Instagram',
    'Facebook',
    'X',
    'Pinterest',
    'YouTube',
  ]);
  await expect(page.locator('footer')).toContainText(`© 2001–${new Date().getFullYear()}`);

  await page.setViewportSize({ width: 375, height: 700 });
  await expect(page.locator('nav')).toBeHidden();
  await page.locator('header .toggle').click();
  await expect(page.locator('nav a').first()).toBeVisible();
});

for (const [tag, shows] of Object.entries({
  'bh-header': 'Upcoming auctions',
  'bh-footer': 'Modern slavery statement',
  'bh-currency': /Currency|EUR/,
  'bh-consent': 'Reject all',
  'bh-price': '£8,000',
})) {
  test(`${tag} works as the only tag`, async ({ page, open, logs }) => {
    await open({ body: `<${tag} amount="8000" currency="GBP"></${tag}>` });
    await expect(page.getByText(shows)).toBeVisible();
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}

test('nothing overflows or overlaps from 320 px up, in any locale', async ({ page, open }) => {
  await open({ config: { weChat: 'https://example.com/wechat', maintenance: 'partial' } });
  for (const width of [320, 375, 576, 768, 992, 1200, 1366]) {
    await page.setViewportSize({ width, height: 800 });
    for (const locale of LOCALES) {
      await setAttributes(page, { locale, brand: 'fr' });
      const faults = await page.evaluate(() => {
        const found = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
        for (const { shadowRoot } of document.querySelectorAll('bh-header,bh-footer,bh-consent')) {
          const controls = [
            ...shadowRoot.querySelectorAll('a:not(.skip),button,input,summary,.wordmark'),
          ].filter((control) => control.checkVisibility());
          for (const control of controls) {
            const box = control.getBoundingClientRect();
            const cut = control.localName !== 'input' && control.scrollWidth > control.clientWidth + 1;
            if (cut || box.left < 0 || box.right > innerWidth) found.push(`${control.textContent} overflows`);
            for (const other of controls.filter(
              (each) => !each.contains(control) && !control.contains(each),
            )) {
              const { left, right, top, bottom } = other.getBoundingClientRect();
              const overlaps =
                box.left < right - 1 && left < box.right - 1 && box.top < bottom - 1 && top < box.bottom - 1;
              if (overlaps) found.push(`${control.textContent} overlaps ${other.textContent}`);
            }
          }
        }
        return found;
      });
      expect(faults, `${locale} at ${width} px`).toEqual([]);
    }
  }
});

for (const width of [375, 1366]) {
  for (const attributes of ['', 'locale="nl-be" maintenance="partial"']) {
    test(`with reserve.css nothing shifts at ${width} px ${attributes}`, async ({ page, site }) => {
      let release;
      const painted = new Promise((resolve) => (release = resolve));
      site.handle('/dist/bh-shell.js', () => painted);
      site.serve({
        head: `<style>${readFileSync('dist/reserve.css', 'utf8')}</style>`,
        body: `<bh-header ${attributes}></bh-header><main><h1>Host</h1><p><bh-currency></bh-currency> after</p></main><bh-footer></bh-footer><bh-consent></bh-consent>`,
      });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(site.origin(), { waitUntil: 'domcontentloaded' });
      await page.evaluate(() => {
        window.shifts = [];
        const note = (list) =>
          window.shifts.push(
            ...list
              .getEntries()
              .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML ?? node?.data)),
          );
        new PerformanceObserver(note).observe({ type: 'layout-shift', buffered: true });
        return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      });
      release();
      await warmed(page);
      await expect(page.locator('bh-currency')).toContainText('EUR');
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      expect(await page.evaluate(() => window.shifts)).toEqual([]);
    });
  }
}

test('the keyboard reaches the content, the search and the languages', async ({
  page,
  context,
  open,
  site,
}) => {
  await open({ path: '/stories/?page=2' });
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('main')).toBeFocused();

  await page.getByRole('searchbox').fill('café & co');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site.origin()}/search/?query=caf%C3%A9+%26+co`);

  const summary = page.locator('summary');
  await tabTo(page, summary);
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Nederlands' })).toBeHidden();
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('link', { name: 'Nederlands' }));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/nl-be\/search\/\?query=/);
  expect((await cookiesOf(context))['site-locale'].value).toBe('nl-be');
  await expect(page.getByText('Deze pagina is nog niet beschikbaar')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Terug naar de startpagina' })).toHaveAttribute(
    'href',
    `${site.origin()}/nl-be/`,
  );
});

test('the mobile menu scrolls to the top, locks the page, and closes on toggle, resize and route change', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open({ body: LONG_PAGE });
  const toggle = page.getByRole('button', { name: 'Menu' });
  for (const close of [
    () => toggle.click(),
    () => page.keyboard.press('Escape'),
    () => page.setViewportSize({ width: 420, height: 700 }),
    () => page.evaluate(() => history.pushState(null, '', '/stories/')),
  ]) {
    await page.evaluate(() => scrollTo(0, 10));
    await toggle.click();
    await expect(page.locator('nav')).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(page.locator('body')).toHaveCSS('overflow-y', 'hidden');
    await close();
    await expect(page.locator('nav')).toBeHidden();
    await expect(page.locator('body')).not.toHaveAttribute('style');
  }
  await toggle.click();
  await page.locator('summary').click();
  await expect(page.getByRole('link', { name: 'Français' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Currency/ }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(toggle).toBeFocused();
});

test('a host’s router can take a navigation over, and the bar runs until its route changes', async ({
  page,
  open,
  site,
}) => {
  await listenFor(page, 'bh-navigate');
  await open();
  await page.evaluate(() => document.addEventListener('bh-navigate', (event) => event.preventDefault()));
  const stories = page.getByRole('link', { name: 'Stories' });
  await stories.click();
  await expect(page.locator('[part=progress]')).toHaveCSS('height', '3px');
  expect(await heard(page)).toEqual([
    ['bh-navigate', { href: `${site.origin()}/stories/`, path: '/stories/' }],
  ]);
  await page.evaluate(() => history.pushState(null, '', '/stories/7/?a=b&c=%C3%A9'));
  await expect(page.locator('[part=progress]')).toHaveCount(0);
  await expect(stories).toHaveAttribute('aria-current', 'page');
  const login = new URL(await page.getByRole('link', { name: 'Log in' }).getAttribute('href'));
  expect(login.searchParams.get('next')).toBe('/stories/7/?a=b&c=%C3%A9');
});

test('links near the viewport are prefetched, but never login, logout or another origin', async ({
  page,
  open,
  site,
}) => {
  await open({
    body: `${LONG_PAGE}<bh-footer></bh-footer>`,
    config: { links: { sell: 'https://sell.example.com/' } },
  });
  await warmed(page);
  const prefetched = () => hrefs(page.locator('link[rel=prefetch]'));
  await expect.poll(prefetched).toContain(`${site.origin()}/stories/`);
  expect((await prefetched()).join()).not.toMatch(/login|register|example|careers/);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect.poll(prefetched).toContain(`${site.origin()}/careers/`);
});

test('maintenance shows its banner, and in full replaces the account links and the newsletter', async ({
  page,
  open,
}) => {
  await open({ lang: 'nl-BE', config: { maintenance: 'partial' } });
  await expect(page.locator('header')).toContainText(
    'We ondervinden technische problemen met onze website en werken aan een oplossing. Bedankt voor uw geduld.',
  );
  await page.evaluate(() => window.BhShell.configure({ maintenance: 'full' }));
  await expect(page.getByText('Tijdelijk niet beschikbaar')).toHaveCount(2);
  await expect(page.getByRole('link', { name: 'Aanmelden' })).toHaveCount(0);
  await expectAccessible(page);
});

test('the cookies decide the brand and the persona', async ({ page, context, open }) => {
  await setCookies(context, { 'site-brand': 'cars', session_id: 's' });
  await open();
  expect(await stateOf(page)).toMatchObject({ brand: 'cars', persona: 'known' });
});

test('the WeChat dialog shows a QR code', async ({ page, open }) => {
  await open({
    config: { weChat: 'https://example.com/wechat' },
    body: '<main><h1>Host</h1></main><bh-footer></bh-footer>',
  });
  await page.getByRole('button', { name: 'WeChat' }).click();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'WeChat' })).toBeFocused();
});

for (const [fault, content, warning] of [
  [
    'attribute',
    { body: '<bh-header brand="mars"></bh-header><bh-footer></bh-footer>' },
    /brand "mars": expected one of main, us/,
  ],
  ['config key', { config: { brnad: 'us' } }, /key "brnad": expected one of/],
  [
    'link',
    { config: { links: { stories: 'javascript:alert(1)' } } },
    /links.stories "javascript:alert\(1\)"/,
  ],
  ['message key', { config: { messages: { en: { nope: 'x' } } } }, /messages.en key "nope"/],
  ['JSON', { head: '<script type="application/json" data-bh-config>{brand:</script>' }, /not valid JSON/],
]) {
  test(`a bad ${fault} gives one warning and a working shell`, async ({ page, open, site, logs }) => {
    await open(content);
    await warmed(page);
    await expect(page.getByRole('link', { name: 'Stories' })).toHaveAttribute(
      'href',
      `${site.origin()}/stories/`,
    );
    expect(logs).toEqual({ warnings: [expect.stringMatching(warning)], errors: [] });
  });
}
