import { expect, expectAccessible, test } from '../support/fixtures.js';
import { ALL_TAGS } from '../support/site.js';
import { decided, expectState, setCookies, warmed } from '../support/visitor.js';
import { button, expectValue, gatedScript, servePixel, serveScript, serveVideo } from './support.js';

const frame = (more = '', groups = 'C0004') =>
  `<iframe title="Film" width="320" height="200" data-src="/video" class="wide optanon-category-${groups}" ${more}></iframe>`;
const lotPage = (content) => `<main><h1>Lot 12</h1>${content}<p>After</p></main><bh-consent></bh-consent>`;

test('what a gated script writes appears at its place, now and on later loads', async ({
  page,
  site,
  open,
  logs,
}) => {
  servePixel(site, '/fallback.svg');
  serveScript(site, '/library.js', 'var library = "loaded"; document.write("<i>2</i>")');
  serveScript(site, '/file.js', 'document.writeln("<i>4</i>")');
  const writes = String.raw`
    document.open();
    document.write('<p id="split"><', 'i>');
    document.write('1</i></p><noscript><img src="/fallback.svg"></noscript>');
    document.getElementById('split').title = 'found';
    document.write('<script src="/library.js"><\/script>');
    document.close();`;
  await open({
    head: `<script>var hosts = document.writeln = function () {}</script>${gatedScript('document.write("<u>head</u>")')}`,
    body: lotPage(
      `<div id="place"><i>0</i>${gatedScript(writes)}${gatedScript('document.write("<i>3 " + library + "</i>")')}` +
        '<script type="text/plain" class="optanon-category-C0002" src="/file.js"></script><i>5</i></div>',
    ),
  });
  await button(page, 'Accept all').click();
  for (const next of [() => page.reload(), () => undefined]) {
    await expect(page.locator('#place i')).toHaveText(['0', '1', '2', '3 loaded', '4', '5']);
    await expect(page.locator('#split[title=found] i')).toHaveText('1');
    await expect(page.locator('h1, u')).toHaveText(['Lot 12', 'head']);
    await expectValue(page, () => [
      Object.hasOwn(document, 'write'),
      document.writeln === window.hosts,
    ]).toEqual([false, true]);
    await next();
  }
  expect(site.calls('/fallback.svg')).toEqual([]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a gated script that throws gives document.write back, and the next one runs', async ({
  page,
  open,
}) => {
  await open({
    body: lotPage(gatedScript('document.write("Before"); fail()') + gatedScript('window.ran = true')),
  });
  await button(page, 'Accept all').click();
  await expectValue(page, () => [window.ran, Object.hasOwn(document, 'write')]).toEqual([true, false]);
  await expect(page.locator('main')).toContainText('Before');
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`a frame’s placeholder allows its group alone, and returns at withdrawal ${sandbox}`, async ({
    page,
    site,
    open,
  }) => {
    serveVideo(site);
    await open({ body: lotPage(frame(sandbox)) });
    const inside = page.frameLocator('iframe');
    const layout = () =>
      page.evaluate(() => [document.querySelector('main').getBoundingClientRect().height, history.length]);
    const before = await layout();
    await expect(
      inside.getByText('This content from www.bh.localhost needs your consent to these cookies: Targeting.'),
    ).toBeVisible();
    expect(await page.locator('main').innerHTML()).toBe(
      `<h1>Lot 12</h1>${frame(sandbox).replace(' >', '>')}<p>After</p>`,
    );
    await expectAccessible(page);
    expect(site.calls('/video')).toEqual([]);

    await button(inside, 'Allow Targeting cookies').press('Enter');
    await expect(inside.getByText('Now playing')).toBeVisible();
    await expect(page.locator('iframe')).toBeFocused();
    await expectState(page, { consent: { C0002: false, C0003: false, C0004: true } });
    expect(await page.evaluate(() => document.querySelector('iframe').contentDocument === null)).toBe(
      !!sandbox,
    );

    await page.evaluate(() => window.BhShell.setConsent({ C0004: false }));
    await button(inside, 'Cookie settings').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await layout()).toEqual(before);
    expect(site.calls('/video')).toHaveLength(1);
  });
}

test('a placeholder is styled and in the visitor’s language under a strict CSP', async ({
  page,
  site,
  open,
  logs,
}) => {
  serveVideo(site);
  const refusals = [];
  page.on(
    'console',
    (message) => /Content Security|Trusted/.test(message.text()) && refusals.push(message.text()),
  );
  const cdn = new URL(site.loader).origin;
  await open({
    html: `<!doctype html><html lang="fr"><script src="${site.loader}" async></script>${lotPage(frame('', 'C0003-C0004'))}`,
    headers: {
      'Content-Security-Policy': `default-src 'none'; script-src ${cdn}; font-src ${cdn}; frame-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'`,
    },
  });
  const inside = page.frameLocator('iframe');
  const allow = inside.getByRole('button', { name: /Autoriser.*Fonctionnels et Ciblage/ });
  await expect(allow).toHaveCSS('background-color', 'rgb(122, 31, 43)');
  await page.evaluate(() => document.querySelector('bh-consent').setAttribute('locale', 'nl-be'));
  await inside.getByRole('button', { name: /toestaan/ }).click();
  await expect(inside.getByText('Now playing')).toBeVisible();
  expect([refusals, logs.errors]).toEqual([[], []]);
});

test('elements added later are gated too, and a stand-in returns', async ({
  page,
  context,
  site,
  open,
  logs,
}) => {
  serveVideo(site);
  for (const path of ['/blank.svg', '/advert.svg']) servePixel(site, path);
  site.handle('/talk.mp3', (c) => c.body(null, 204));
  await setCookies(context, decided('C0003'));
  await open({ body: ALL_TAGS });
  await warmed(page);
  expect(site.requests.filter(({ path }) => /gate|receipts/.test(path))).toEqual([]);
  await page.evaluate(
    (html) => document.querySelector('main').insertAdjacentHTML('beforeend', html),
    `<img alt="Advert" src="/blank.svg" data-src="/advert.svg" class="optanon-category-C0003">
     <audio preload="auto"><source data-src="/talk.mp3" class="optanon-category-C0003"></audio>
     <iframe id="script" data-src=" javascript:parent.ran=true" class="optanon-category-C0003"></iframe>
     ${frame('id="unknown"', 'C0009')}${frame('id="tracker" style="width: 1px; height: 1px"')}`,
  );
  await expect(page.getByAltText('Advert')).toHaveAttribute('src', '/advert.svg');
  await expect.poll(() => site.calls('/talk.mp3').length).toBeGreaterThan(0);
  await expect(page.frameLocator('#unknown').getByRole('button')).toHaveText(['Cookie settings']);
  await expect(page.frameLocator('#tracker').locator('.allow')).toHaveCount(1);
  await expect(page.frameLocator('#tracker').locator('.allow')).toBeHidden();
  await expect(page.locator('#script')).not.toHaveAttribute('src');
  expect(logs.warnings).toEqual([expect.stringContaining('"C0009", which config.consent.groups lacks')]);
  await page.evaluate(() => window.BhShell.setConsent([]));
  await expect(page.getByAltText('Advert')).toHaveAttribute('src', '/blank.svg');
});

test('a page that is sandboxed itself still gates its frames', async ({ page, site, open }) => {
  serveVideo(site);
  await open({
    body: lotPage(frame('sandbox')),
    headers: { 'Content-Security-Policy': 'sandbox allow-scripts' },
  });
  await page.waitForLoadState('networkidle');
  expect(site.calls('/video')).toEqual([]);
  await button(page, 'Accept all').click();
  await expect.poll(() => site.calls('/video')).toHaveLength(1);
});
