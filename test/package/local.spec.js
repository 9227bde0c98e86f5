import { readFileSync } from 'node:fs';
import { doMainJobs, withDevServer } from '../journeys/support/dev.js';
import { recipe } from '../support/recipes.js';
import { INSTALL_FLAGS, inTemporaryFolder } from './support/examples.js';
import { expect, run, test } from './support/fixtures.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

test('in an empty folder, the README’s two commands give a working shell', async ({
  page,
  tarball,
  logs,
}) => {
  expect(readFileSync('README.md', 'utf8')).toMatch(
    /^[^#]*# [^#]*?npx bh-shell init\nnpx bh-shell dev shell.json\n/,
  );
  await inTemporaryFolder('new', async ({ folder, file, read }) => {
    await run('npm', ['install', ...INSTALL_FLAGS, '--prefix', folder, tarball], folder);
    await withDevServer(file('node_modules/.bin/bh-shell'), folder, async ({ origin, output }) => {
      await page.goto(origin);
      await doMainJobs(page.frameLocator('iframe'), output());
      await expect(page.frameLocator('iframe').getByText('HK$').first()).toBeVisible();
    });
    expect(JSON.parse(await read(JSON.parse(await read('shell.json')).$schema))).toHaveProperty(
      'properties.brands',
    );
  });
  expect(logs).toEqual({ warnings: [], errors: [] });
});

const MORE_UNDER_JSDOM = `// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import { shell } from 'bh-shell';
import { Header, ShellProvider, useShell } from 'bh-shell/react';
import { setUpShell } from 'bh-shell/testing';
import { expect, test, vi } from 'vitest';

const State = () => <output>{JSON.stringify(useShell())}</output>;
const state = () => JSON.parse(screen.getByRole('status').textContent);

test('the live config of a provider costs the visitor nothing', async () => {
  const live = 'https://www.live.localhost';
  setUpShell();
  const config = { brands: { main: { baseUrl: live } }, handlerUrl: live, locale: 'fr', consent: { revision: 2 } };
  render(<ShellProvider config={config}><Header /><State /></ShellProvider>);
  expect(state()).toMatchObject({ authStatus: 'ready', user: { firstName: 'Alex' }, locale: 'fr', consent: { C0004: true } });
  act(() => shell.setCurrency('USD'));
  expect(state().currency).toBe('USD');
});

test('each call starts afresh, and the calls of the page go to fetch with the token', async () => {
  setUpShell({ customer: null, consent: null });
  expect(shell.getState()).toMatchObject({ persona: 'guest', authStatus: 'ready', currency: null, consent: { C0004: false } });
  const standIn = setUpShell();
  vi.stubGlobal('fetch', async (request) => Response.json(standIn.customerOf(request)));
  expect(await shell.query('me', '/api/mine/')).toMatchObject({ firstName: 'Alex' });
});
`;

test('the manual’s tests pass, under Playwright and under Vitest with jsdom', async ({
  site,
  tarball,
  launchOptions,
}) => {
  await inTemporaryFolder('tests', async ({ folder, file, write }) => {
    const tools = ['@playwright/test', 'vitest'].map((name) => `${name}@${devDependencies[name]}`);
    await write('package.json', '{ "private": true }');
    await run(
      'npm',
      ['install', ...INSTALL_FLAGS, tarball, ...tools, 'jsdom@26', '@testing-library/react@16'],
      folder,
    );
    const start = (name, ...args) =>
      run(file(`node_modules/.bin/${name}`), args, folder, {
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        NO_COLOR: '1',
      });

    for (const name of ['greeting.test.jsx', 'account.spec.js']) await write(name, recipe('local', name));
    await write('more.test.jsx', MORE_UNDER_JSDOM);
    expect(await start('vitest', 'run', '.test.')).toMatch(/Tests +3 passed/);

    site.serve();
    const settings = { testMatch: '*.spec.js', use: { baseURL: site.origin(), launchOptions } };
    await write('playwright.config.mjs', `export default ${JSON.stringify(settings)}`);
    expect(await start('playwright', 'test')).toContain('1 passed');
    expect(site.requests.filter((request) => request.path.startsWith('/api/'))).toEqual([]);
  });
});
