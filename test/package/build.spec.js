import { stat } from 'node:fs/promises';
import { get } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { serveFolder } from './support/fixtures.js';
import { filesIn } from '../../scripts/build/files.mjs';
import { hashesIn, test } from './support/checkout.js';

const UP_TO_DATE = 'up to date';
const append = (checkout, name, text) => checkout.edit(name, (source) => `${source}\n${text}\n`);

/** Two lazy files of one name, and a third that only the second imports. */
async function addLazyFiles(checkout) {
  await checkout.write('src/one/twin.lazy.ts', `export const name = 'one';`);
  await checkout.write(
    'src/two/twin.lazy.ts',
    `export const name = 'two'; export const load = () => import('./deep/index.lazy.js');`,
  );
  await checkout.write('src/two/deep/index.lazy.ts', `export const name = 'deep';`);
  await checkout.write(
    'src/one/list.ts',
    `export const twins = [() => import('./twin.lazy.js'), () => import('../two/twin.lazy.js')];`,
  );
  await append(
    checkout,
    'src/loader.ts',
    `import { twins } from './one/list.js'; Object.assign(window, { twins });`,
  );
}

async function addEntries(checkout) {
  await checkout.write('src/extra/client.ts', `'use client';\nexport { useState } from 'react';`);
  await checkout.write(
    'src/extra/program.ts',
    `#!/usr/bin/env node\n/// <reference types="node" />\nimport { sep } from 'node:path';\nconsole.log(sep);`,
  );
  await checkout.write('src/extra/script.ts', `document.title = 'é';\nexport {};`);
  await checkout.edit('rollup.config.mjs', (config) =>
    config
      .replace('MODULE_ENTRIES = [', `$&'src/extra/client.ts', 'src/extra/program.ts',`)
      .replace('CLASSIC_SCRIPTS = {', `$&'extra.js': 'src/extra/script.ts',`),
  );
}

test('a build takes new entries, and every import() that the loader reaches', async ({
  checkout,
  page,
  site,
}) => {
  await addLazyFiles(checkout);
  await addEntries(checkout);
  // Two at once, as when the demo and Storybook start together. The third finds one whole build.
  await Promise.all([checkout.build('--fast'), checkout.build('--fast')]);
  expect(await checkout.build('--fast')).toContain(UP_TO_DATE);

  expect(await checkout.read('dist/module/extra/client.js')).toMatch(/^'use client';/);
  expect(await checkout.read('dist/module/extra/program.js')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect((await stat(checkout.file('dist/module/extra/program.js'))).mode & 0o100).toBeTruthy();
  expect(await checkout.node('dist/module/extra/program.js')).toBe('/\n');
  expect(await checkout.read('dist/extra.js')).not.toMatch(/é|chunks/);

  const chunks = (await checkout.chunks()).join();
  for (const name of ['one.twin-', 'two.twin-', 'deep-']) expect(chunks).toContain(name);
  await serveFolder(site, checkout.file('dist'), '/copy');
  site.handle('/', (c) =>
    c.html('<script src="/copy/extra.js"></script><script src="/copy/bh-shell.js"></script>'),
  );
  await page.goto(site.origin('www.bh.localhost'));
  const names = await page.evaluate(async () => {
    const load = (chunk) => import(`/copy/chunks/${chunk()}`);
    const [one, two] = await Promise.all(window.twins.map(load));
    return [one.name, two.name, (await load(two.load)).name, document.title];
  });
  expect(names).toEqual(['one', 'two', 'deep', 'é']);
});

test('the files are the same wherever the checkout is, and are built again only after a change', async ({
  checkoutAt,
}) => {
  const checkout = await checkoutAt('custom-elements/i18n/dist/module/src/jotai/built-ins/my (é) copy');
  for (const name of ['bh-shell.js', 'chunks/old.js', 'module/old.d.ts'])
    await checkout.write(`dist/${name}`, 'Left over');
  expect(await checkout.build()).toMatch(/bh-shell\.js: \d+ bytes brotli/);
  expect(await checkout.built()).toEqual(await hashesIn('dist'));

  await checkout.edit('src/loader.ts', (same) => same);
  for (const flags of [[], ['--fast']]) expect(await checkout.build(...flags)).toContain(UP_TO_DATE);
  const isCurrent = `import { hashOfInputs, isBuilt } from './scripts/build/dist.mjs'; console.log(isBuilt('release', hashOfInputs()));`;
  for (const name of ['src/elements/reserve.css', 'dist/bh-shell.js']) {
    const before = await checkout.read(name);
    await append(checkout, name, '/* Changed */');
    expect(await checkout.node('--input-type=module', '-e', isCurrent)).toMatch('false');
    await checkout.write(name, before);
    expect(await checkout.node('--input-type=module', '-e', isCurrent)).toMatch('true');
  }
});

test('a failed build says why, and leaves the last good one', async ({ checkout }) => {
  await checkout.write('dist/bh-shell.js', 'The last good one');
  const built = await checkout.built();
  const loader = await checkout.read('src/loader.ts');
  const faults = [
    ['const = 1;', ['--fast'], /loader\.ts/],
    [`import './missing.js';`, ['--fast'], /missing\.js/],
    ['import(location.hash);', ['--fast'], /needs a literal name/],
    [`export const count: number = 'one';`, [], /TS2322.*loader\.ts/s],
    [
      `import { Fragment } from 'react'; console.log(Fragment);`,
      [],
      /leaked into bh-shell.js.*react.production/s,
    ],
  ];
  for (const [code, flags, message] of faults) {
    await checkout.write('src/loader.ts', `${loader}\n${code}`);
    await expect(checkout.build(...flags)).rejects.toThrow(message);
    expect(await checkout.built()).toEqual(built);
  }
});

test('npm run dev shows edits, and answers every request meanwhile', async ({ checkout, dev }) => {
  const request = (path) =>
    new Promise((resolve, reject) => {
      const options = { headers: { Host: `www.bh.localhost:${new URL(dev.origin).port}` } };
      get(dev.origin + path, options, (response) => {
        if (response.statusCode === 200) resolve(readText(response));
        else reject(new Error(`${path} answered ${response.statusCode}.`));
      }).on('error', reject);
    });
  const oldChunks = await checkout.chunks();
  const paths = ['/', '/_shell/dist/bh-shell.js', ...oldChunks.map((name) => `/_shell/dist/chunks/${name}`)];
  const requestAll = () => Promise.all(paths.map(request));

  for (const name of filesIn(checkout.file('src')).filter((each) => each.endsWith('.css')))
    await append(checkout, `src/${name}`, '.edited-style { top: 0 }');
  // The server's own markup, not the reserve.css that the demo inlines.
  const isShown = ([html, loader]) =>
    /<template shadowrootmode.*edited-style/s.test(html) && loader.includes('edited-style');
  while (!isShown(await requestAll()));
  expect(await checkout.chunks()).not.toEqual(expect.arrayContaining(oldChunks));

  await append(checkout, 'src/loader.ts', 'const = 1;');
  await dev.prints('The demo stays as it was.');
  expect(isShown(await requestAll())).toBe(true);

  await checkout.edit('src/loader.ts', (source) => source.replace('const = 1;', `console.log('mended');`));
  while (!(await requestAll())[1].includes('mended'));
});
