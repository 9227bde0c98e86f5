import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { recipe } from '../support/recipes.js';
import { expect, run, runTool, test } from './support/fixtures.js';

test('publint and attw find nothing', async ({ app }) => {
  expect(await runTool('publint', ['run', app.tarball, '--strict'])).toContain('All good');
  // Each exits with an error where it finds a problem.
  await runTool('attw', [app.tarball, '--profile', 'esm-only', '--no-definitely-typed']);
});

test('the module does nothing on a server', async ({ app }) => {
  const script = `
    const before = Object.keys(globalThis).join();
    const { shell } = await import('bh-shell');
    shell.configure({ brand: 'us' });
    shell.subscribe(console.log)();
    shell.toast('Hello');
    await shell.logout();
    const code = await shell.request('/api/').catch((error) => error.code);
    const sameGlobals = before === Object.keys(globalThis).join();
    console.log(JSON.stringify({ ...shell.getState(), flag: shell.flag('new', 7), code, sameGlobals }));`;
  const result = JSON.parse(await run(process.execPath, ['--input-type=module', '-e', script], app.folder));
  expect(result).toMatchObject({ brand: 'main', persona: 'guest', flag: 7, code: 0, sameGlobals: true });
});

test('the Node recipe redirects and renders the shell, which the script adopts', async ({
  app,
  cdn,
  page,
  logs,
}) => {
  await app.write('server.mjs', recipe('embedding', 'server.mjs', cdn));
  const server = spawn(process.execPath, [app.file('server.mjs')], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    expect(String(output)).toContain('port');
    const origin = `http://127.0.0.1:${/port: (\d+)/.exec(output)[1]}`;

    const moved = await fetch(`${origin}/FR//stories?a=1`, { redirect: 'manual' });
    expect(moved.status).toBe(308);
    expect(moved.headers.get('Location')).toMatch(/\/fr\/stories\/\?a=1$/);
    const html = await (await fetch(`${origin}/fr/stories/`)).text();
    expect(html).toMatch(
      /<bh-header[^>]*><template shadowrootmode="open".*\/fr\/auctions\/upcoming\/.*<bh-footer/s,
    );

    await page.goto(`${origin}/fr/stories/`);
    await page.waitForFunction(() => window.BhShell?.getState().locale === 'fr');
    await expect(page.locator('bh-header nav [aria-current]')).toHaveAttribute(
      'href',
      `${origin}/fr/stories/`,
    );
    expect(logs.errors).toEqual([]);
  } finally {
    server.kill();
  }
});
