import { installedExample } from './support/examples.js';
import { test as base, expect, pickEuro, run, serveFolder } from './support/fixtures.js';

const test = base.extend({ vue: installedExample('vue'), svelte: installedExample('svelte') });

const check = ({ folder }) => run('npm', ['run', 'check'], folder);

/** Checks the example, then the same with a file of mistakes, and gives what the checker said of those. */
async function complaintsAbout(example, name, source) {
  await check(example);
  await example.write(name, source);
  return check(example).then(
    () => '',
    (error) => error.message,
  );
}

test('Vue’s checker knows the tags under strictTemplates', async ({ vue }) => {
  const complaints = await complaintsAbout(
    vue,
    'src/Wrong.vue',
    `<template>
      <bh-header maintenance="half" />
      <bh-footer amount-high="1" />
      <bh-header class="right" @bh-navigate="(event) => event.detail.path" @click="(event) => event.button" />
      <bh-header @bh-navigate="(event) => event.detail.url" />
    </template>`,
  );
  expect(complaints.match(/(?<=Wrong\.vue\()\d+/g)).toEqual(['2', '3', '5']);
});

test('Svelte’s checker knows the tags', async ({ svelte }) => {
  const complaints = await complaintsAbout(
    svelte,
    'src/Wrong.svelte',
    `<script lang="ts"></script>
    <bh-header maintenance="half"></bh-header>
    <bh-footer amount-high="1"></bh-footer>
    <bh-header class="right" onbh-navigate={(event) => event.detail.path}></bh-header>
    <bh-header onbh-navigate={(event) => event.detail.url}></bh-header>`,
  );
  expect(complaints.match(/(?<=Wrong\.svelte"? )\d+/g)).toEqual(['2', '3', '5']);
});

test('the Vue app routes the shell’s links and reads its state', async ({ vue, site, page, logs }) => {
  await run('npm', ['run', 'build'], vue.folder);
  await serveFolder(site, vue.file('dist'), '');
  site.serve({ html: await vue.read('dist/index.html') });
  await page.goto(`${site.origin()}/lot/1/`);
  await page.evaluate(() => (window.samePage = true));
  await expect(page.getByText('Our house')).toBeVisible();
  await pickEuro(page);
  await expect(page.getByText('Prices in EUR')).toBeVisible();
  await expect(page.locator('bh-price')).toContainText(/£8,000.*12,000.*approx\. €/);

  await page.getByRole('link', { name: 'Stories' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('/stories/');
  await page.locator('bh-header input[name=query]').fill('blue vase');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^\/search\/?\?query=blue\+vase$/);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  expect(logs).toEqual({ warnings: [], errors: [] });
});
