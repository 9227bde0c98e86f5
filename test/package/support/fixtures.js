import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { getMimeType } from 'hono/utils/mime';
import { test as base } from '../../journeys/support/fixtures.js';

export { expect } from '@playwright/test';

// Playwright forces colour on its workers. The programs that they start would then print escape codes,
// and TypeScript another format, even for FORCE_COLOR=0.
delete process.env.FORCE_COLOR;

const { version, dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

/** An older React than ours, so that a second copy would show. */
const HOST_PACKAGES = [
  'react@19.1.0',
  'react-dom@19.1.0',
  '@types/react-dom@19',
  `@hono/node-server@${dependencies['@hono/node-server']}`,
];

export async function run(program, args, cwd, env) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs one of the checkout's tools. */
export const runTool = (name, args, cwd) => run(path.resolve('node_modules/.bin', name), args, cwd);

export const test = base.extend({
  /** The packed package. */
  tarball: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), 'bh-shell-pack-'));
      await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
      await use(path.join(folder, `bh-shell-${version}.tgz`));
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 480_000 },
  ],

  /** A folder outside the checkout, with the packed package installed in it. */
  app: [
    async ({ tarball }, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), 'bh-shell-app-'));
      const file = (name) => path.join(folder, name);
      await writeFile(file('package.json'), '{ "private": true, "type": "module" }');
      await run(
        'npm',
        ['install', '--prefer-offline', '--no-audit', '--no-fund', tarball, ...HOST_PACKAGES],
        folder,
      );
      await use({ folder, file, tarball, write: (name, text) => writeFile(file(name), text) });
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 480_000 },
  ],

  /** The address of the installed package's dist folder, on another origin than the site's pages. */
  async cdn({ app, site }, use) {
    await serveFolder(site, app.file('node_modules/bh-shell/dist'), '/node_modules/bh-shell/dist');
    await use(`${site.origin('cdn.localhost')}/node_modules/bh-shell/dist`);
  },
});

export async function serveFolder(site, folder, prefix) {
  for (const name of await readdir(folder, { recursive: true })) {
    const headers = { 'Content-Type': getMimeType(name), 'Access-Control-Allow-Origin': '*' };
    site.handle(`${prefix}/${name}`, async (c) =>
      c.body(await readFile(path.join(folder, name)), 200, headers),
    );
  }
}

export const loadedFonts = (page) =>
  page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );

/** Opens the currency modal, which takes React, the HTTP client and a flag file, and picks the euro. */
export async function pickEuro(page) {
  await page.locator('bh-header [part=currency]').click();
  const euro = page.getByRole('dialog').locator('label', { hasText: 'EUR' });
  await base.expect.poll(() => euro.locator('img').evaluate((flag) => flag.naturalWidth)).toBeGreaterThan(0);
  await euro.click();
  await page.keyboard.press('Escape');
  await base.expect(page.locator('bh-header [part=currency]')).toContainText('EUR');
}
