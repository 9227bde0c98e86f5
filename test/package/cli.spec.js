import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from '../journeys/support/fixtures.js';
import { recipe } from '../support/recipes.js';
import { expect, serveFolder, test } from './support/fixtures.js';

/** Runs the installed command, as `npx` does. */
const bhShell = (app, ...args) =>
  new Promise((resolve) =>
    execFile(app.file('node_modules/.bin/bh-shell'), args, { cwd: app.folder }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

async function build(app, content, out) {
  await app.write(`${out}.json`, content);
  return bhShell(app, 'build', `${out}.json`, '--out', out);
}

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 40"><text y="30" font-size="30" fill="#fff">Aldous</text></svg>';
const markupOf = (page, tag) =>
  page
    .locator(`${tag} .shell`)
    .evaluate((shell) =>
      [...shell.querySelectorAll('a,h2,summary,img')].map((node) => [
        node.textContent,
        node.href ?? node.src,
      ]),
    );

test('the manual’s config and one command give the house’s shell, which the server renders alike', async ({
  page,
  site,
  app,
  open,
  logs,
}) => {
  const config = JSON.parse(
    recipe('config', 'shell.json').replaceAll('https://www.example.com', site.origin()),
  );
  config.brands.main.theme = JSON.parse(recipe('theming', 'dark.json')).brands.main.theme;
  const text = JSON.stringify(config);
  const { code, stdout } = await build(app, text, 'house');
  expect(code).toBe(0);
  await serveFolder(site, app.file('house'), '/shell');
  site.handle('/logo.svg', (c) => c.body(LOGO, 200, { 'Content-Type': 'image/svg+xml' }));
  const hashes = JSON.parse(readFileSync(app.file('house/integrity.json')));
  expect(stdout).toContain(hashes['bh-shell.js']);

  const tags = '<bh-header></bh-header><main><h1>Page</h1></main><bh-footer></bh-footer>';
  const start = '<!doctype html><html lang="de"><title>Page</title>';
  const files = `<link rel="stylesheet" href="/shell/reserve.css" integrity="${hashes['reserve.css']}"><script src="/shell/bh-shell.js" integrity="${hashes['bh-shell.js']}" async></script>`;
  // With every other script refused, the one request has to hold the brand.
  await page.route('**/chunks/**', (route) => route.abort());
  await open({ path: '/de/', html: start + files + tags });
  const header = page.locator('bh-header');
  await expect(header.getByRole('link', { name: 'Wein', exact: true })).toHaveAttribute(
    'href',
    `${site.origin()}/de/wine/`,
  );
  await expect(header.getByRole('searchbox')).toHaveAttribute('placeholder', 'Suche');
  await expect(header.locator('header')).toHaveCSS('background-color', 'rgb(20, 18, 15)');
  await expect.poll(() => header.locator('img').evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);
  const drawn = [await markupOf(page, 'bh-header'), await markupOf(page, 'bh-footer')];
  await header.locator('nav').getByText('Abteilungen').first().click();
  await expect(header.getByRole('link', { name: 'Schmuck' })).toBeVisible();
  await expectAccessible(page);
  expect(logs.warnings.filter((text) => !/Could not load \S+\/chunks\//.test(text))).toEqual([]);
  expect(logs.errors).toEqual([]);

  const server = await import(pathToFileURL(app.file('node_modules/bh-shell/dist/module/server/index.js')));
  const rendered = server.renderShell(server.resolveVisit(new Request(`${site.origin()}/de/`), config));
  site.serve({ html: start + rendered.header + rendered.footer });
  await page.goto(`${site.origin()}/de/`);
  expect([await markupOf(page, 'bh-header'), await markupOf(page, 'bh-footer')]).toEqual(drawn);
});

test('a page’s own config merges over the built one, which is ASCII and holds no server key', async ({
  page,
  site,
  app,
  open,
}) => {
  const config = {
    brands: { main: { name: 'Müller </script>', theme: { accent: '#123456' } } },
    redirects: { auctionIds: { 987654321: 2 } },
  };
  await build(app, JSON.stringify(config), 'merged');
  const loader = readFileSync(app.file('merged/bh-shell.js'), 'latin1');
  expect(loader).toMatch(/^\/\/# allFunctionsCalledOnLoad\n[\s -~]+$/);
  expect(loader).not.toContain('987654321');
  await serveFolder(site, app.file('merged'), '/shell');
  const own =
    '<script type="application/json" data-bh-config>{"brands":{"main":{"theme":{"accent":"#654321"}}}}</script>';
  await open({
    html: `<!doctype html>${own}<script src="/shell/bh-shell.js"></script><bh-footer></bh-footer>`,
  });
  await expect(page.locator('bh-footer .wordmark')).toHaveText('Müller </script>');
  await expect(page.getByRole('button', { name: 'Subscribe' })).toHaveCSS(
    'background-color',
    'rgb(101, 67, 33)',
  );
  expect(await page.evaluate(() => typeof bhBuiltConfig)).toBe('undefined');
});

test('the README’s first steps give a branded page', async ({ page, site, app, open, logs }) => {
  await bhShell(app, 'init');
  await bhShell(app, 'build', 'shell.json', '--out', 'readme');
  await serveFolder(site, app.file('readme'), '/shell');
  await open({ html: recipe('../README', 'page.html') });
  await expect(page.locator('bh-header nav').getByRole('link')).toHaveText(['Auctions', 'Results', 'Sell']);
  await expect(page.locator('bh-footer')).toContainText('Your Auction House');
  await expect(page.getByRole('button', { name: 'Accept all' })).toHaveCSS(
    'background-color',
    'rgb(36, 71, 107)',
  );
  expect(logs).toEqual({ warnings: [], errors: [] });
});
