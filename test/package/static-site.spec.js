import { readFile } from 'node:fs/promises';
import { installedExample } from './support/examples.js';
import { test as base, expect, run, serveFolder } from './support/fixtures.js';

const test = base.extend({ example: installedExample('eleventy') });

test('the generated site has its navigation without JavaScript, and the loader makes it the page’s own', async ({
  browser,
  page,
  site,
  example,
  logs,
}) => {
  await run('npm', ['run', 'build'], example.folder);
  await serveFolder(site, example.file('_site/shell'), '/shell');
  site.serve({ html: await readFile(example.file('_site/fr/wine/index.html'), 'utf8') });
  expect(await example.read('_site/fr/index.html')).toContain('Bienvenue');
  const url = `${site.origin()}/fr/wine/`;

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(url);
  await expect(plain.getByRole('navigation').getByRole('link', { name: 'Vins' })).toBeVisible();
  await expect(plain.getByRole('contentinfo')).toBeVisible();
  await plain.close();

  await page.goto(url);
  await expect(page.getByRole('link', { name: 'Vins' })).toHaveAttribute('aria-current', 'page');
  expect(logs).toEqual({ warnings: [], errors: [] });
});
