import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { getMimeType } from 'hono/utils/mime';
import { recipe } from '../../support/recipes.js';
import { test } from './fixtures.js';
import { holdBack } from './visitor.js';

/** Runs `bh-shell build`, and serves its folder from another origin. */
export function build(site, config) {
  const folder = test.info().outputPath('shell');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}.json`, JSON.stringify(config));
  execFileSync(process.execPath, ['dist/module/cli/main.js', 'build', `${folder}.json`, '-o', folder]);
  const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');
  const hashes = JSON.parse(read('integrity.json'));
  const serve = (name, text = read(name)) =>
    site.handle(`/shell/${name}`, (c) =>
      c.body(text, 200, { 'Content-Type': getMimeType(name), 'Access-Control-Allow-Origin': '*' }),
    );
  for (const name of Object.keys(hashes)) serve(name);
  return { cdn: `${site.origin('cdn.localhost')}/shell`, folder, hashes, read, serve };
}

/** The import map that the manual's script prints for a built folder. */
export function importMapOf({ cdn, folder }) {
  const script = recipe('csp', 'import-map.mjs', cdn).replace('public/shell', folder);
  return String(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

/** A page under the manual's policy of hashes with 'strict-dynamic'. */
export function pinnedPage(built) {
  const starter = recipe('csp', 'starter.html', built.cdn).replace('sha384-…', built.hashes['bh-shell.js']);
  const head = importMapOf(built) + starter;
  const hashes = [...head.matchAll(/<script.*?>(.*?)<\/script>/gs)].map(([, text]) =>
    hash('sha256', text, 'base64'),
  );
  const policy = recipe('csp', 'hashes.txt')
    .trim()
    .replaceAll('…', () => hashes.shift());
  return {
    html: `<!doctype html><html lang="en">${head}<bh-header></bh-header>`,
    headers: { 'Content-Security-Policy': policy },
  };
}

/** Opens a page whose loader comes after the first paint, and gives how far the page then moves. */
export async function shiftOnLoad(page, url) {
  const release = await holdBack(page, '**/bh-shell.js');
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const top = async () => (await page.locator('main').boundingBox()).y;
  const before = await top();
  release();
  await page.waitForFunction(() => customElements.get('bh-header'));
  return Math.round(Math.abs((await top()) - before));
}
