import { supportsCss } from '../../src/core/config/css-values.lazy.js';
import { cookiesOf, expect, test } from './support/fixtures.js';
import { logIn } from './support/visitor.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const prefetched = (page) =>
  page.locator('link[rel=prefetch]').evaluateAll((links) => links.map(({ href }) => href));

test('the server judges theme values as the browser does', async ({ page }) => {
  const values = {
    color: [
      '#5b1a3a',
      '#abcd',
      '#abcde',
      'RebeccaPurple',
      'burgundy',
      'rgb(1 2 3 / 50%)',
      'rgb(1, 2)',
      'rgb(1,2,3',
      '91, 26, 58',
      'oklch(0.5 0.1 20deg)',
      'var(--brand)',
      'CanvasText',
      'red !important',
      '12px',
    ],
    'font-family': [
      '"Open Sans", serif',
      'Times New Roman',
      '"Open Sans',
      'Font 3',
      'Arial,',
      '宋体',
      '16px Arial',
    ],
    'max-width': ['1200px', '80rem', '100%', 'none', 'wide', '-1px', '1200 px', 'min(90vw, 80em)'],
  };
  for (const [property, samples] of Object.entries(values)) {
    // An open quote or bracket passes CSS.supports, and would swallow the rest of the sheet.
    const browser = await page.evaluate(
      ([name, all]) =>
        all.map((value) => {
          const { style } = document.createElement('p');
          style.cssText = `${name}:${value};top:0`;
          return [value, CSS.supports(name, value) && !!style.top];
        }),
      [property, samples],
    );
    expect(samples.map((value) => [value, supportsCss(property, value)])).toEqual(browser);
  }
});

test('a bad theme value gets one warning and the default; a colour without its # is read', async ({
  page,
  open,
  logs,
}) => {
  const theme = { accent: '5b1a3a', 'on-accent': 'burgundy', 'font-body': '"Open Sans', ink: 'rgb(1,2,3' };
  await open({ config: { brands: { main: { theme } } } });
  const accept = page.getByRole('button', { name: 'Accept all' });
  await expect(accept).toHaveCSS('background-color', 'rgb(91, 26, 58)');
  await expect(accept).toHaveCSS('color', 'rgb(255, 255, 255)');
  expect(logs.warnings).toEqual(
    ['on-accent', 'font-body', 'ink'].map((token) => expect.stringContaining(`theme.${token}`)),
  );
});

test('header and footer agree on a new brand’s site and logo', async ({ page, site, open, logs }) => {
  const wine = site.origin('wine.localhost');
  await open({
    config: { brands: { main: { baseUrl: site.origin() }, wine: { extends: 'main', logo: '/logo.svg' } } },
    body: `<bh-header brand="wine" base-url="${wine}"></bh-header><bh-footer></bh-footer>`,
  });
  await expect(link(page, 'Stories')).toHaveAttribute('href', `${wine}/stories/`);
  await expect(link(page, 'Careers')).toHaveAttribute('href', `${wine}/careers/`);
  await expect(page.locator('bh-footer img')).toHaveAttribute('src', `${wine}/logo.svg`);
  expect(logs.warnings).toEqual([]);
});

test('a config nested 5,000 deep is refused for that reason', async ({ page, open, logs }) => {
  const deep = `{"brand":"us","flags":{"bootstrap":${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}}}`;
  await open({ head: `<script type="application/json" data-bh-config>${deep}</script>` });
  await expect(page.locator('bh-header')).toContainText('New York');
  expect(logs.warnings).toEqual([expect.stringContaining('nested more than 32 levels')]);
});

test('under a mistyped cookies.domain, tokens stay on the page’s host, with a warning', async ({
  page,
  context,
  open,
  logs,
}) => {
  await open({ config: { cookies: { domain: 'hb.localhost' } } });
  await link(page, 'Log in').click();
  await logIn(page);
  await expect.poll(async () => (await cookiesOf(context)).refresh?.domain).toBe('www.bh.localhost');
  expect(logs.warnings).toEqual([expect.stringContaining('cookies.domain is hb.localhost')]);
});

test('a logout link on another of the brand’s hosts is never prefetched there', async ({
  page,
  site,
  open,
}) => {
  const host = 'old.bh.localhost';
  const logout = `${site.origin(host)}/sign-out`;
  await open({
    host,
    config: {
      brands: { main: { baseUrl: site.origin(), hosts: [host] } },
      links: { logout, stories: logout, network: `${site.origin(host)}/network/` },
    },
  });
  await expect.poll(() => prefetched(page)).toContain(`${site.origin(host)}/network/`);
  expect(await prefetched(page)).not.toContain(logout);
});

test('a visitor fetches the later texts of one language', async ({ page, site, open }) => {
  await open({ lang: 'fr' });
  await page.locator('bh-header [part=currency]').click();
  await expect(page.getByRole('dialog')).toContainText('devise');
  const languages = site.requests.flatMap(({ path }) => /([\w-]+)\.screens-/.exec(path)?.[1] ?? []);
  expect(languages).toEqual(['fr']);
});

test('under Save-Data nothing is fetched ahead, and a modal still opens', async ({ page, site, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator.connection, 'saveData', { value: true });
    // Counts what waits for idle time, which is how the shell paces all that it fetches ahead.
    const request = requestIdleCallback;
    window.waiting = 0;
    window.requestIdleCallback = (run, options) => {
      window.waiting++;
      return request(() => (run(), setTimeout(() => window.waiting--)), options);
    };
  });
  await open();
  await expect(page.locator('bh-header [part=currency]')).toContainText(/[A-Z]{3}/);
  await page.waitForFunction(() => window.waiting === 0);
  expect(site.requests.filter(({ path }) => /chunks.*(react|mount|login)/.test(path))).toEqual([]);
  expect(await prefetched(page)).toEqual([]);
  await link(page, 'Log in').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('an added locale’s modal has the house’s texts, and English for the rest', async ({
  page,
  open,
  logs,
}) => {
  const messages = { de: { currencyTitle: 'Währung wählen', done: '{fertig}' } };
  await open({ lang: 'de', config: { locales: { de: { tag: 'de-DE', name: 'Deutsch' } }, messages } });
  await page.locator('bh-header [part=currency]').click();
  const dialog = page.getByRole('dialog', { name: 'Währung wählen' });
  await expect(dialog.getByRole('button', { name: 'Done' })).toBeVisible();
  await expect(dialog).toContainText('Schweizer Franken');
  await expect.poll(() => logs.warnings).toEqual([expect.stringContaining('messages.de.done')]);
});
