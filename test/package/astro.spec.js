import { readFile } from 'node:fs/promises';
import { expectValue, gatedScript } from '../journeys/consent/support.js';
import { inTemporaryFolder, INSTALL_FLAGS } from './support/examples.js';
import { expect, run, serveFolder, test } from './support/fixtures.js';

const PAGES = ['first', 'second', 'third'];

function pageOf(name, loader) {
  const pair = (label, attribute = '') =>
    `<script>ran.push("${label}")</script>${gatedScript(`ran.push("gated ${label}")`)}`.replaceAll(
      '<script',
      `<script is:inline ${attribute}`,
    );
  return `---
import { ClientRouter } from 'astro:transitions';
---
<html lang="en">
  <head><ClientRouter /><script is:inline>ran = []</script><script is:inline src="${loader}" async></script>${pair('head')}</head>
  <body>
    <h1>${name}</h1>${pair('body')}${pair('each', 'data-astro-rerun')}
    ${PAGES.map((each) => `<a href="/${each}/">To ${each}</a>`).join(' ')}
    <bh-consent></bh-consent>
  </body>
</html>`;
}

test('under Astro’s ClientRouter, a gated script runs as often as its neighbour', ({ page, site, logs }) =>
  inTemporaryFolder('astro', async (app) => {
    await app.write('package.json', '{ "private": true, "type": "module" }');
    await run('npm', ['install', ...INSTALL_FLAGS, 'astro@5.18.2'], app.folder);
    for (const name of PAGES) await app.write(`src/pages/${name}.astro`, pageOf(name, site.loader));
    await run('npx', ['astro', 'build'], app.folder, { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' });
    await serveFolder(site, app.file('dist/_astro'), '/_astro');
    for (const name of PAGES)
      site.handle(`/${name}/`, async (c) =>
        c.html(await readFile(app.file(`dist/${name}/index.html`), 'utf8')),
      );

    const ran = () => expectValue(page, () => window.ran);
    async function goTo(name) {
      await page.getByRole('link', { name: `To ${name}` }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    }
    await page.goto(`${site.origin()}/first/`);
    // The consent comes on a later page, where Astro takes the scripts for done.
    await goTo('second');
    await ran().toEqual(['head', 'body', 'each', 'each']);
    await page.getByRole('button', { name: 'Accept all' }).click();
    const expected = ['head', 'body', 'each', 'each', 'gated head', 'gated body', 'gated each'];
    await ran().toEqual(expected);
    await goTo('third');
    await expectValue(page, () => window.ran.toSorted()).toEqual([...expected, 'each', 'gated each'].sort());
    expect(logs.errors).toEqual([]);
  }));
