import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { BREAKPOINTS } from '../../stories/examples/example.js';
import { EXAMPLES } from '../../stories/examples/index.js';
import { expect, test } from '../journeys/support/fixtures.js';
import { listen } from '../journeys/support/site.js';

// In one worker, so that Storybook is built once.
test.describe.configure({ mode: 'default', timeout: 240_000 });

let folder, server, origin, stories, docs;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = await mkdtemp(path.join(tmpdir(), 'bh-storybook-'));
  await promisify(execFile)('npx', ['storybook', 'build', '--quiet', '--disable-telemetry', '-o', folder]);
  const entries = Object.values(JSON.parse(await readFile(path.join(folder, 'index.json'), 'utf8')).entries);
  [stories, docs] = ['story', 'docs'].map((kind) => entries.filter(({ type }) => type === kind));
  server = await listen(new Hono().use(serveStatic({ root: folder })).fetch);
  origin = `http://127.0.0.1:${server.port}`;
});

test.afterAll(async () => {
  server?.close();
  await rm(folder, { recursive: true, force: true });
});

/** Each example with its story. */
const listExamples = () =>
  Object.entries(EXAMPLES).flatMap(([tag, examples]) => {
    const element = stories.find(({ importPath }) =>
      importPath.endsWith(`/${tag.slice(3)}.stories.ts`),
    ).title;
    return Object.entries(examples).map(([name, example]) => ({
      name: `${tag} ${name}`,
      example,
      story: stories.find(({ title, exportName }) => title.startsWith(element) && exportName === name),
    }));
  });

const previewOf = (page) => page.frameLocator('#storybook-preview-iframe');

async function choose(page, menu, item) {
  await page.getByRole('toolbar').getByRole('button', { name: menu }).click();
  await page.getByRole('listbox').getByRole('option', { name: item, exact: true }).click();
}

/** What has no box of its own, as a slot has none, is judged by its content. */
async function shownBy(page, { shows, content }) {
  const matches = page.locator(shows);
  const [name, display] = await matches
    .first()
    .evaluate((node) => [node.localName, getComputedStyle(node).display]);
  if (name === 'slot' && content) return page.getByText(content.text);
  return (display === 'contents' ? matches.locator('> *') : matches).filter({ visible: true }).first();
}

test('every example has a story', () => {
  expect(listExamples().flatMap(({ name, story }) => (story ? [] : name))).toEqual([]);
});

for (const width of [375, 800, 1280])
  test(`at ${width} px every story shows its state, with no error, cookie, storage, API call or outside request`, async ({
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

    const examples = new Map(listExamples().map(({ story, example }) => [story.id, example]));
    for (const { id } of stories) {
      const example = examples.get(id);
      // As Storybook's manager sizes the frame for a story that names a viewport.
      await page.setViewportSize({ width: BREAKPOINTS[example?.viewport] ?? width, height: 600 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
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
      if (example && (example.brands?.includes('main') ?? true))
        await expect(await shownBy(page, example), id).toBeInViewport();
    }
    expect(await context.cookies()).toEqual([]);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /^bh/.test(key)))).toEqual([]);
  });

test('a designer uses the toolbar, the controls, the actions and the accessibility panel', async ({
  page,
}) => {
  const outside = [];
  page.on('request', (request) => request.url().startsWith(origin) || outside.push(request.url()));
  const story = previewOf(page);
  await page.goto(`${origin}/?path=/story/elements-header--default`);
  // Storybook goes on starting after `load`, for as long as the machine needs.
  await story.locator('#storybook-root > *').first().waitFor({ state: 'attached' });
  await expect(story.locator('.login')).toHaveText('Log in');

  await choose(page, 'Brand', 'cars');
  await expect(story.locator('.wordmark')).toHaveText('Bramwell Hale Cars');
  await choose(page, 'Locale', 'Nederlands');
  await choose(page, 'Persona', 'logged-in');
  await expect(story.locator('.account')).toHaveText('Mijn account');

  await page.locator('#control-maintenance').selectOption('partial');
  await expect(story.locator('.maintenance')).toBeVisible();

  await page.getByRole('tab', { name: /Accessibility/ }).click();
  await expect(page.getByText('No accessibility violations found.')).toBeVisible();

  await page.getByRole('tab', { name: /Actions/ }).click();
  await story.locator('.logo').click();
  await expect(page.getByText('bh-navigate')).toBeVisible();

  await page.getByRole('link', { name: 'Mobile Menu', exact: true }).click();
  await expect(story.locator('.menu:popover-open')).toBeVisible();
  expect(await story.locator('body').evaluate(() => innerWidth)).toBe(375);
  expect(outside).toEqual([]);
});

test('what a visitor does in one story is gone in the next', async ({ page }) => {
  await page.goto(`${origin}/?path=/story/elements-consent--box`);
  const story = previewOf(page);
  await story.getByRole('button', { name: 'Accept all' }).click();
  await expect(story.locator('[part=box]')).toBeHidden();
  await page.getByRole('link', { name: 'Panel', exact: true }).click();
  await expect(story.locator('[name=C0002]')).not.toBeChecked();
});

test('a story keeps its state in sight as the canvas changes width', async ({ page }) => {
  await page.goto(`${origin}/?path=/story/elements-header--language-menu`);
  const sidebar = 230;
  for (const width of [980, 1300, 700, 800]) {
    await page.setViewportSize({ width: width + sidebar, height: 900 });
    await expect
      .poll(() =>
        previewOf(page)
          .locator('body')
          .evaluate(() => innerWidth),
      )
      .toBeCloseTo(width, -1);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(previewOf(page).getByRole('link', { name: 'Français' })).toBeVisible();
  }
});

test('a control keeps every character while a modal is open, and Login stays under a foreign base-url', async ({
  page,
}) => {
  await page.goto(`${origin}/?path=/story/elements-modal-host--login`);
  const story = previewOf(page);
  await expect(story.getByRole('dialog')).toBeVisible();
  await page.locator('#set-base-url').click();
  const control = page.locator('#control-base-url');
  await control.click();
  let typed = '';
  for (const letter of 'https://shop.example') {
    await page.keyboard.type(letter);
    typed += letter;
    await expect(story.locator(`bh-modal-host[base-url="${typed}"] dialog[open]`)).toBeVisible();
  }
  await expect(control).toHaveValue('https://shop.example');
  await expect(control).toBeFocused();

  await story.getByLabel('Email address').click();
  await page.keyboard.type('ada@example.com');
  await expect(story.getByLabel('Email address')).toHaveValue('ada@example.com');
});

test('the brand’s control and its toolbar menu follow each other', async ({ page }) => {
  await page.goto(`${origin}/?path=/story/elements-header--language-menu`);
  const [story, control] = [previewOf(page), page.locator('#control-brand')];
  await control.selectOption('cars');
  await expect(page.getByRole('toolbar').getByRole('button', { name: 'Brand' })).toHaveText('cars');
  await expect(story.locator('.wordmark')).toHaveText('Bramwell Hale Cars');
  await expect(story.getByText('Only these brands have this state')).toBeVisible();
  await choose(page, 'Brand', 'main');
  await expect(control).toHaveValue('main');
  await expect(story.locator('.wordmark')).toHaveText('Bramwell Hale');
  await expect(story.getByRole('link', { name: 'Français' })).toBeVisible();
});

test('each element has a docs page with all that the manifest says, and a snippet', async ({ page }) => {
  const { modules } = JSON.parse(await readFile('dist/custom-elements.json', 'utf8'));
  const elements = modules.flatMap(({ declarations }) => declarations);
  expect(docs).toHaveLength(elements.length);
  for (const { tagName, attributes, slots, cssParts } of elements) {
    const { id } = docs.find(({ importPath }) => importPath.endsWith(`/${tagName.slice(3)}.stories.ts`));
    await page.goto(`${origin}/iframe.html?viewMode=docs&id=${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`<${tagName}>`);
    for (const [name, entries] of Object.entries({ Attributes: attributes, Slots: slots, Parts: cssParts })) {
      await expect(page.getByRole('region', { name }).getByRole('rowheader')).toHaveText(
        entries.map((entry) => entry.name || 'The default slot'),
      );
    }
    await expect(page.locator('.docblock-source')).toContainText(`</${tagName}>`);
    await expect(page.getByRole('button', { name: 'Copy' })).toBeVisible();
    await expect(page.frameLocator('iframe').locator(tagName)).toBeAttached();
  }
});

test('a docs page follows the toolbar', async ({ page }) => {
  const { id } = docs.find(({ importPath }) => importPath.endsWith('/header.stories.ts'));
  await page.goto(`${origin}/?path=/docs/${id}&globals=brand:cars`);
  const header = previewOf(page).frameLocator('iframe').locator('bh-header header');
  await expect(header).toContainText('Cars');
  await choose(page, 'Locale', 'Français');
  await expect(header).toHaveAttribute('lang', 'fr-FR');
});

test('a 1280 px window shows the desktop’s header, and the locale control has Arabic', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { id } = docs.find(({ importPath }) => importPath.endsWith('/header.stories.ts'));
  await page.goto(`${origin}/?path=/docs/${id}`);
  await expect(previewOf(page).frameLocator('iframe').getByRole('navigation')).toBeVisible();
  await page.goto(`${origin}/?path=/story/elements-header--default`);
  await expect(previewOf(page).getByRole('navigation')).toBeVisible();
  await page.locator('#control-locale').selectOption('ar');
  await expect(previewOf(page).locator('bh-header header')).toHaveAttribute('dir', 'rtl');
});
