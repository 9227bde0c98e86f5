import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { findNginx } from '../../scripts/programs.mjs';
import { readDoc } from '../support/recipes.js';

const RECIPE = 'docs/recipes/nginx';

async function freePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}

describe.skipIf(!findNginx() && !process.env.CI)('the nginx recipe', () => {
  let folder, fragments, nginx, site;
  const text = async (path) => (await fetch(site + path)).text();

  /** Installs a release with this one chunk, as npm would, and runs the manual's copy. */
  function deploy(chunk) {
    const dist = join(folder, 'node_modules/bh-shell/dist');
    rmSync(dist, { recursive: true, force: true });
    mkdirSync(join(dist, 'chunks'), { recursive: true });
    cpSync('dist/bh-shell.js', join(dist, 'bh-shell.js'));
    writeFileSync(join(dist, chunk), chunk);
    execSync(/^cp -r .*/m.exec(readDoc('deployment'))[0], { cwd: folder });
  }

  beforeAll(async () => {
    if (!findNginx()) throw new Error('nginx is not installed.');
    vi.stubEnv('PORT', '0');
    fragments = (await import('../../docs/recipes/nginx/fragments.js')).server;
    if (!fragments.listening) await once(fragments, 'listening');
    const port = await freePort();
    site = `http://127.0.0.1:${port}`;

    folder = mkdtempSync(join(tmpdir(), 'bh-nginx-'));
    // Started by root, nginx serves as another user.
    chmodSync(folder, 0o755);
    for (const page of ['.', 'fr/stories', 'people', 'a&brand=fr']) {
      cpSync(`${RECIPE}/index.html`, join(folder, 'site', page, 'index.html'));
    }
    deploy('chunks/old.js');
    deploy('chunks/new.js');
    const recipe = readFileSync(`${RECIPE}/site.conf`, 'utf8')
      .replace('listen 8080', `listen 127.0.0.1:${port}`)
      .replace(':3000', `:${fragments.address().port}`)
      .replaceAll('_timeout 1s', '_timeout 20s')
      .replaceAll(/\/srv|\/var\/cache\/nginx/g, folder);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
      .join(' ');
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${recipe} }`,
    );
    nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
    await vi.waitFor(() => text('/'), { timeout: 30_000 });
  });

  afterAll(async () => {
    fragments?.close();
    if (nginx?.kill()) await once(nginx, 'exit');
    if (folder) rmSync(folder, { recursive: true });
  });

  test('a static page has the shell for its path, and the script', async () => {
    const page = await text('/fr/stories/?brand=us&locale=zz');
    expect(page).toMatch(
      /<bh-header data-rendered brand="main" locale="fr">.*<main.*<bh-footer data-rendered/s,
    );
    expect(page).toContain('href="/fr/stories/" aria-current="page"');
    expect(await text('/_shell/dist/bh-shell.js')).toBe(readFileSync('dist/bh-shell.js', 'utf8'));
  });

  test('a deploy keeps the last release’s chunks', async () => {
    for (const chunk of ['chunks/old.js', 'chunks/new.js'])
      expect(await text(`/_shell/dist/${chunk}`)).toBe(chunk);
  });

  test('a path cannot add a parameter', async () => {
    expect(await text('/a&brand=fr/')).toContain('<bh-header data-rendered brand="main"');
  });

  test('with the fragments’ server down, known pages keep the shell and others get bare tags', async () => {
    const before = await text('/');
    await once(fragments.close(), 'close');
    expect(await text('/')).toBe(before);
    expect(await text('/people/')).toMatch(/<bh-header><\/bh-header>\s*<main.*<bh-footer><\/bh-footer>/s);
  });
});
