import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { EXAMPLES } from '../../stories/examples/index.js';
import { expect, test } from './support/fixtures.js';
import { listen } from './support/site.js';

// In one worker, so that Storybook is built once.
test.describe.configure({ mode: 'default', timeout: 240_000 });

let folder, server, origin, stories;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = await mkdtemp(path.join(tmpdir(), 'bh-storybook-'));
  await promisify(execFile)('npx', ['storybook', 'build', '--quiet', '--disable-telemetry', '-o', folder]);
  stories = Object.values(JSON.parse(await readFile(path.join(folder, 'index.json'), 'utf8')).entries);
  server = await listen(new Hono().use(serveStatic({ root: folder })).fetch);
  origin = `http://127.0.0.1:${server.port}`;
});

test.afterAll(async () => {
  server?.close();
  await rm(folder, { recursive: true, force: true });
});

test('every example has a story', () => {
  for (const [tag, examples] of Object.entries(EXAMPLES)) {
    const own = stories.filter(({ importPath }) => importPath.endsWith(`/${tag.slice(3)}.stories.ts`));
    expect(own.map(({ exportName }) => exportName)).toEqual(Object.keys(examples));
  }
});

test('every story plays with no error, cookie, storage, API call or outside request', async ({
  page,
  context,
}) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(origin) || url.includes('/api/')) faults.push(url);
  });
  // The element tests run axe on the same examples.
  await page.goto(`${origin}/iframe.html?id=${stories.at(-1).id}&globals=a11y.manual:!true`);
  await expect(page.locator('#storybook-root > *').first()).toBeAttached();

  for (const { id } of stories) {
    const status = await page.evaluate(
      (storyId) =>
        new Promise((resolve) => {
          const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
          channel.on('storyFinished', (result) => result.storyId === storyId && resolve(result.status));
          channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
        }),
      id,
    );
    expect({ id, status, faults }).toEqual({ id, status: 'success', faults: [] });
  }
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /^bh/.test(key)))).toEqual([]);
});

test('a designer uses the toolbar, the controls, the actions and the accessibility panel', async ({
  page,
}) => {
  const outside = [];
  page.on('request', (request) => request.url().startsWith(origin) || outside.push(request.url()));
  const story = page.frameLocator('#storybook-preview-iframe');
  const choose = async (menu, item) => {
    await page.getByRole('toolbar').getByRole('button', { name: menu }).click();
    await page.getByRole('listbox').getByRole('option', { name: item, exact: true }).click();
  };
  await page.goto(`${origin}/?path=/story/elements-header--default`);
  await expect(story.locator('.login')).toHaveText('Log in');

  await choose('Brand', 'cars');
  await expect(story.locator('.wordmark')).toHaveText('Bramwell Hale Cars');
  await choose('Locale', 'Nederlands');
  await choose('Persona', 'logged-in');
  await expect(story.locator('.account')).toHaveText('Mijn account');

  await page.locator('#control-maintenance').selectOption('partial');
  await expect(story.locator('.maintenance')).toBeVisible();

  await page.getByRole('tab', { name: /Accessibility/ }).click();
  await expect(page.getByText('No accessibility violations found.')).toBeVisible();

  await page.getByRole('tab', { name: /Actions/ }).click();
  await story.locator('nav a').first().click();
  await expect(page.getByText('bh-navigate')).toBeVisible();

  await page.getByRole('link', { name: 'Mobile Menu' }).click();
  await expect(story.locator('.menu:popover-open')).toBeVisible();
  expect(await story.locator('body').evaluate(() => innerWidth)).toBe(375);
  expect(outside).toEqual([]);
});

test('what a visitor does in one story is gone in the next', async ({ page }) => {
  await page.goto(`${origin}/?path=/story/elements-consent--box`);
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.getByRole('button', { name: 'Accept all' }).click();
  await expect(story.locator('[part=box]')).toBeHidden();
  await page.getByRole('link', { name: 'Panel', exact: true }).click();
  await expect(story.locator('[name=C0002]')).not.toBeChecked();
});
