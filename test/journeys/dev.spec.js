import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { doMainJobs, withDevServer } from './support/dev.js';
import { test as base, expect, expectAccessible, EXTENDED, visit } from './support/fixtures.js';

const COMMAND = path.resolve('dist/module/cli/main.js');

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async dev({}, use, { outputDir: folder }) {
    mkdirSync(`${folder}/public`, { recursive: true });
    /** As an editor saves: by putting a new file in the old one's place. */
    function save(name, content) {
      writeFileSync(`${folder}/draft`, typeof content === 'string' ? content : JSON.stringify(content));
      renameSync(`${folder}/draft`, `${folder}/${name}`);
    }
    save('content.json', {});
    const read = () => readFileSync(`${folder}/shell.json`, 'utf8');
    await withDevServer(
      COMMAND,
      folder,
      (server) => use({ ...server, folder, save, read }),
      '--content',
      'content.json',
    );
  },
});

const frameOf = (page) => page.frameLocator('iframe');
const LIVE = 'https://www.live.localhost';

test('the printed snippet works on a page at another port, and nothing goes to the live site', async ({
  page,
  site,
  dev,
  logs,
}) => {
  dev.save('shell.json', {
    brands: { main: { baseUrl: LIVE, logo: `${LIVE}/logo.svg` } },
    ...{
      apiBase: LIVE,
      handlerUrl: LIVE,
      endpoints: { consent: `${LIVE}/receipts` },
      flags: { clientId: 'live', baseUrl: LIVE },
    },
    links: { careers: `${LIVE}/jobs/` },
  });
  await expect.poll(dev.output).toContain('up to date');
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).hostname));
  site.serve({ html: /<link.*<\/bh-modal-host>/s.exec(dev.output())[0] });
  await visit(page, site.origin('localhost'));
  await doMainJobs(page, dev.output());
  for (const href of await page.locator('a').evaluateAll((links) => links.map((link) => link.href)))
    hosts.add(new URL(href).hostname);
  expect([[...hosts].sort(), site.requests.filter(({ path }) => path.startsWith('/api/'))]).toEqual([
    ['127.0.0.1', 'localhost'],
    [],
  ]);
  await page.getByRole('link', { name: 'Careers' }).click();
  await expect(page.getByText('this link leads to www.live.localhost/jobs/')).toBeVisible();
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('the preview follows each save, keeps the last good shell, and keeps a designer’s changes', async ({
  page,
  dev,
}) => {
  await page.goto(dev.origin);
  const [frame, first] = [frameOf(page), dev.read()];
  const accept = frame.getByRole('button', { name: 'Accept all' });
  await expect(accept).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('accent', { exact: true }).fill('#e0a040');
  await page.getByLabel('ink', { exact: true }).fill('#333');
  await expect(accept).toHaveCSS('background-color', 'rgb(224, 160, 64)');
  await expect(page.getByText('on-accent on accent')).toContainText('2.26:1, too low');
  await expect(page.getByLabel('JSON')).toHaveValue(
    first.replace('#24476b', '#e0a040').replace('#1a1816', '#333'),
  );
  expect(dev.read()).toBe(first);

  dev.save('shell.json', first.replace('"languages"', '"<b>langauges"'));
  await expect(page.getByText('shell.json has a problem')).toContainText('key "<b>langauges"');
  await expect(page.getByRole('button', { name: 'Copy' })).toBeHidden();
  await page.reload();
  await expect(page.getByText('shell.json has a problem')).toBeVisible();
  await expect(frame.getByRole('link', { name: 'Results' })).toBeVisible();

  dev.save('shell.json', first.replace('Results', 'Prices').replace('#1a1816', '#000'));
  await expect(frame.getByRole('link', { name: 'Prices' })).toBeVisible();
  await expect(page.getByText('shell.json has a problem')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Copy' })).toBeVisible();
  await expect(accept).toHaveCSS('background-color', 'rgb(224, 160, 64)');
  await expect(page.getByLabel('ink', { exact: true })).toHaveValue('#000');

  dev.save('content.json', { announcement: { text: 'Viewing on Sunday' } });
  await expect(frame.getByText('Viewing on Sunday')).toBeVisible();
});

test(
  'the preview shows each brand, language, width, visitor, logo and modal',
  EXTENDED,
  async ({ page, dev, logs }) => {
    dev.save('public/wine.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="40"/>');
    dev.save('shell.json', {
      brands: {
        main: {},
        wine: { extends: 'main', name: 'Vins', logo: `${LIVE}/wine.svg` },
      },
      locale: 'fr',
      locales: { ar: {} },
      weChat: 'https://wechat.localhost/',
    });
    await expect.poll(dev.output).toContain('up to date');
    await page.goto(dev.origin);
    const frame = frameOf(page);
    const [header, choose] = [
      frame.getByRole('banner'),
      (name, value) => page.getByLabel(name, { exact: true }).selectOption(value),
    ];
    const logoWidth = () => expect.poll(() => header.locator('img').evaluate((logo) => logo.naturalWidth));
    await choose('Brand', 'wine');
    await expect(header).toHaveAttribute('lang', 'fr-FR');
    await logoWidth().toBe(77);
    await page.getByLabel('Or try a picture').setInputFiles({
      name: 'new.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="88" height="40"/>'),
    });
    await logoWidth().toBe(88);
    await page.getByRole('button', { name: 'Undo my changes' }).click();
    await logoWidth().toBe(77);

    await choose('Language', 'ar');
    await expect(header).toHaveAttribute('dir', 'rtl');
    await choose('Visitor', 'customer');
    await expect(header.getByRole('link', { name: 'Log out' })).toBeVisible();
    await choose('Width', '375');
    await expect(header.getByRole('button', { name: 'Menu' })).toBeVisible();

    const others = {
      Toast: frame.getByText('Your bid has been placed'),
      'Consent box': frame.getByRole('region', { name: 'Cookies' }),
    };
    const titles = new Set();
    for (const label of await page.getByLabel('Modal').locator('option').allInnerTexts()) {
      await choose('Modal', { label });
      await page.getByRole('button', { name: 'Open' }).click();
      if (others[label]) await expect(others[label]).toBeVisible();
      else {
        const title = () => frame.getByRole('dialog').getByRole('heading').first().innerText();
        await expect.poll(async () => titles.has(await title())).toBe(false);
        titles.add(await title());
      }
    }
    expect([titles.size, logs]).toEqual([10, { warnings: [], errors: [] }]);
  },
);

test('the server answers no other site, gives out no other file, and says when its port is busy', async ({
  dev,
}) => {
  const statusOf = (path, headers) =>
    new Promise((resolve) =>
      get(dev.origin + path, { headers }, (reply) => resolve(reply.resume().statusCode)),
    );
  expect(await statusOf('/_dev/status', { Origin: 'http://localhost:3000' })).toBe(200);
  for (const headers of [
    { Host: 'other.example' },
    { Origin: 'https://other.example' },
    { Referer: 'https://other.example/' },
  ])
    expect(await statusOf('/_dev/status', headers)).toBe(403);
  expect(await statusOf('/shell/assets/..%2Fintegrity.json')).toBe(404);
  expect(await (await fetch(`${dev.origin}/shell.json`)).text()).not.toContain('$schema');

  const run = (...args) =>
    spawnSync(process.execPath, [COMMAND, ...args], { cwd: dev.folder, encoding: 'utf8', env: {} });
  const { port } = new URL(dev.origin);
  expect(run('dev', 'shell.json', '--port', port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use. Stop what holds it, or choose another with --port.\n`,
  });
  expect(run('check', 'shell.json')).toMatchObject({ status: 0, stderr: '' });
  dev.save('shell.json', '{ "brand": "us" }');
  expect([run('init').status, dev.read()]).toEqual([1, '{ "brand": "us" }']);
});
