// The manual's static recipe, pasted into the project that create-next-app writes.
import { expect, run, test as base } from './support/fixtures.js';
import { ask, inTemporaryFolder, INSTALL_FLAGS, startNext } from './support/examples.js';
import { NEXT_RECIPE, recipe } from '../support/recipes.js';
import { readFile, rm } from 'node:fs/promises';

const CREATE_NEXT_APP = 'create-next-app@16.4.3';
const { dependencies } = JSON.parse(await readFile('examples/next/package.json', 'utf8'));

const test = base.extend({
  created: [
    ({ tarball }, use) =>
      inTemporaryFolder('created', async (app) => {
        const env = {
          ...process.env,
          NEXT_TELEMETRY_DISABLED: '1',
          XDG_CONFIG_HOME: app.file('../settings'),
        };
        const flags = ['--yes', '--disable-git', '--skip-install', '--use-npm'];
        await run('npx', ['--yes', '--prefer-offline', CREATE_NEXT_APP, '.', ...flags], app.folder, env);
        expect(await app.read('next.config.ts')).toContain('cacheComponents: true');
        await run('npm', ['install', ...INSTALL_FLAGS, tarball, `next@${dependencies.next}`], app.folder);
        await use(app);
      }),
    { scope: 'worker', timeout: 480_000 },
  ],
});
test.setTimeout(600_000);

async function paste(app, edit = (code) => code) {
  for (const name of NEXT_RECIPE) await app.write(name, edit(recipe('frameworks', name)));
}

/** Builds and starts the app for one piece of work. */
async function whileServed(created, site, options, work) {
  const app = await startNext(created, 'start', site.origin('127.0.0.1'), options);
  try {
    await work(app);
    expect(app.output()).not.toMatch(/error|\[bh-shell\]/i);
  } finally {
    await app.stop();
  }
}

const cacheable = { status: 200, 'cache-control': expect.stringContaining('s-maxage') };
const link = (page, name) => page.getByRole('link', { name, exact: true });

function publish(site, label) {
  site.handle('/content.json', (c) => c.json({ navigation: ['stories', { label, href: '/wine/' }] }));
  return { contentUrl: `${site.origin('127.0.0.1')}/content.json` };
}

test('with nothing else changed it builds and serves, and its pages are cacheable', async ({
  page,
  created,
  site,
  logs,
}) => {
  await paste(created);
  await whileServed(created, site, { host: '127.0.0.1' }, async (app) => {
    // The build has rendered only the first two.
    for (const path of ['/fr/', '/lot/1/', '/lot/2/', '/nl-be/'])
      expect(await ask(app, path)).toMatchObject(cacheable);
    for (const path of ['/nowhere/', '/nothing.png']) expect((await ask(app, path)).status).toBe(404);

    // The first may redirect, and the second is another brand's page at this address.
    for (const [path, Cookie] of [
      ['/', ''],
      ['/lot/1/', 'site-brand=fr'],
      ['/', 'site-brand=us'],
    ])
      expect(await ask(app, path, { Cookie })).toMatchObject({
        status: 200,
        'cache-control': 'private, no-cache',
      });

    await page.goto(app.origin);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home');
    await expect(page.locator('next-route-announcer')).toBeAttached();
    await page.getByText('English', { exact: true }).first().click();
    await link(page, 'Français').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    // Next keeps the English layout and its tags, hidden.
    await page.getByRole('button', { name: 'Tout accepter' }).click();
    await link(page, 'Se connecter').click();
    await expect(page.getByLabel('Mot de passe', { exact: true })).toBeVisible();
    await page.goBack();
    await expect(link(page, 'Stories')).toHaveAttribute('href', `${app.origin}/stories/`);
    expect([await page.evaluate(() => window.BhShell.getState().locale), logs.errors]).toEqual(['en', []]);
  });
});

test('it serves generated files, a service, its own languages alone, and each build’s content', async ({
  created,
  site,
}) => {
  await paste(created);
  const image = `import { ImageResponse } from 'next/og';
    export default () => new ImageResponse(<div>B</div>, { width: 32, height: 32 });`;
  const files = {
    'app/icon.tsx': image,
    'app/(group)/apple-icon.tsx': image,
    'app/opengraph-image.tsx': image,
    'app/[locale]/lot/[number]/opengraph-image.tsx': image,
    'app/sitemap.ts': 'export default () => [];',
    'app/[locale]/graphql/route.ts': 'export const POST = () => Response.json({});',
  };
  for (const [name, code] of Object.entries(files)) await created.write(name, code);
  const config = { languages: ['en', 'fr'], announcement: { text: 'Last days', until: '2100-01-01T00:00Z' } };

  await whileServed(created, site, { config: { ...config, ...publish(site, 'Wine') } }, async (app) => {
    const lot = await ask(app, '/lot/1/');
    expect(lot['cache-control']).toContain('s-maxage=60,');
    for (const text of ['>Wine</a>', 'Last days', `2001–${new Date().getFullYear()}`])
      expect(lot.body).toContain(text);

    const [, shared] = /"og:image" content="(.*?)"/.exec(lot.body);
    expect(shared).toContain(`${app.origin}/en/lot/1/opengraph-image`);
    const [, appleIcon] = /"apple-touch-icon" href="(.*?)"/.exec((await ask(app, '/fr/')).body) ?? [];
    const images = ['/icon', '/opengraph-image', '/lot/1/opengraph-image', shared.replace(app.origin, '')];
    for (const path of [...images, appleIcon ?? [], '/sitemap.xml'].flat())
      expect([path, (await ask(app, path)).status]).toEqual([path, 200]);
    expect((await ask(app, '/icon-design')).status).toBe(308);
    expect((await ask(app, '/graphql', {}, 'POST')).status).toBe(200);
    expect(await ask(app, '/zh-cn/lot/1/')).toMatchObject({
      status: 404,
      body: expect.stringContaining('<bh-header'),
    });
  });
  await whileServed(created, site, { config: { ...config, ...publish(site, 'Port') } }, async (app) =>
    expect((await ask(app, '/lot/1/')).body).toContain('>Port</a>'),
  );
  for (const name of Object.keys(files)) await rm(created.file(name));
});

test('without cacheComponents, and under a basePath', async ({ page, created, site }) => {
  await paste(created, (code) =>
    code
      .replace(/^export const (instant|ensureStatic) .*/gm, '')
      .replace(/cacheComponents.*partialPrefetching: true/s, "basePath: '/shop'"),
  );
  await created.write(
    'app/[locale]/stories/page.tsx',
    "export { notFound as default } from 'next/navigation';",
  );
  await whileServed(created, site, { basePath: '/shop', config: publish(site, 'Wine') }, () => undefined);

  await whileServed(created, site, { basePath: '/shop', config: publish(site, 'Port') }, async (app) => {
    const shop = `${app.origin}/shop`;
    const lot = await ask(app, '/shop/lot/1/');
    expect(lot).toMatchObject({ ...cacheable, 'x-nextjs-cache': 'HIT' });
    for (const text of [
      '>Port</a>',
      `"canonical" href="${shop}/lot/1/"`,
      'next=%2Fshop%2Flot%2F1%2F',
      `href="${shop}/fr/lot/1/"`,
    ])
      expect(lot.body).toContain(text);
    expect(await ask(app, '/shop')).toMatchObject({ status: 308, location: `${shop}/` });
    expect(await ask(app, '/shop/fr/nowhere/')).toMatchObject({
      status: 404,
      body: expect.stringContaining(`href="${shop}/fr/stories/"`),
    });

    await page.goto(`${shop}/lot/1/`);
    await expect(page.locator('next-route-announcer')).toBeAttached();
    await page.evaluate(() => (window.firstHeader = document.querySelector('bh-header')));
    await page.locator('bh-header [part=logo]').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home');
    await expect(page).toHaveURL(`${shop}/`);
    expect(await page.evaluate(() => window.firstHeader?.isConnected)).toBe(true);

    await page.goto(`${shop}/stories/`);
    await expect(page.getByRole('main')).toHaveText('Page not found');
    await expect(link(page, 'Stories')).toBeVisible();
  });
  await rm(created.file('app/[locale]/stories'), { recursive: true });
});

test('the layout for each visitor builds too', async ({ created, site }) => {
  await paste(created, (code) => code.replace(/^export const ensureStatic .*/m, ''));
  await created.write(
    'app/[locale]/layout.tsx',
    recipe('frameworks', 'app/[locale]/layout.tsx (for each visitor)'),
  );
  await whileServed(created, site, { config: { languages: ['en', 'fr'] } }, async (app) => {
    expect(await ask(app, '/fr/lot/2/')).toMatchObject({
      status: 200,
      'cache-control': expect.stringContaining('private'),
      body: expect.stringContaining('next=%2Ffr%2Flot%2F2%2F'),
    });
    expect((await ask(app, '/zh-cn/lot/1/')).status).toBe(404);
  });
});
