// The gate and OneTrust's signals beside what pages really have: frameworks, lazy loaders, vendors' kits, other tabs.
import { gate } from '../../journeys/support/account.js';
import { cookiesOf, expect, pollAhead, test } from '../../journeys/support/fixtures.js';
import { decided, setCookies } from '../../journeys/support/visitor.js';
import { TURBO } from '../hosts/libraries.js';
import { build } from '../vite.js';
import {
  button,
  expectValue,
  gatedScript,
  servePixel,
  serveScript,
  serveVideo,
  signalled,
} from '../../journeys/consent/support.js';

const LOG = '<script>ran = []</script>';
const withBox = (content) => `${content}<bh-consent></bh-consent>`;
const ran = (page) => expectValue(page, () => window.ran);
const gatedFile = (attributes) =>
  `<script type="text/plain" class="optanon-category-C0002" ${attributes}></script>`;

async function serveReactApp(site) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: 'test/extended/consent/gated-app.js', formats: ['iife'], name: 'app' },
    },
  });
  serveScript(site, '/app.js', output[0].code);
}

test('a React app goes on to its next route after its gated script has run', async ({
  page,
  site,
  open,
  logs,
}) => {
  await serveReactApp(site);
  await open({ head: LOG, body: withBox('<div id="app"></div><script src="/app.js"></script>') });
  await button(page, 'Accept all').click();
  await ran(page).toEqual(['react']);
  await button(page, 'Next').click();
  await expect(button(page, 'Second route')).toBeVisible();
  expect(logs.errors).toEqual([]);
});

test('a React app hydrates after its gated script has run', async ({ page, context, site, open, logs }) => {
  await serveReactApp(site);
  await setCookies(context, decided('C0002'));
  const served =
    '<main><script type="text/plain" class="optanon-category-C0002">ran.push("react")</script><button>Next</button></main>';
  await open({ head: LOG, body: withBox(`<div id="app">${served}</div>`) });
  await ran(page).toEqual(['react']);
  await page.addScriptTag({ url: '/app.js' });
  await button(page, 'Next').click();
  await expect(button(page, 'Second route')).toBeVisible();
  await ran(page).toEqual(['react']);
  expect(logs.errors).toEqual([]);
});

test('a script that keeps its own tag can draw beside it later', async ({ page, context, open }) => {
  await setCookies(context, decided('C0002'));
  const widget = 'const own = document.currentScript; setTimeout(() => own.after("Widget"))';
  await open({
    body: withBox(`<p><script type="text/plain" class="optanon-category-C0002">${widget}</script></p>`),
  });
  await expect(page.locator('body > p')).toHaveText('Widget', { useInnerText: true });
});

test('an element follows its attributes', async ({ page, context, site, open, logs }) => {
  for (const name of ['one', 'two']) site.handle(`/${name}`, (c) => c.html(`<p>Film ${name}`));
  servePixel(site, '/advert.svg');
  await setCookies(context, decided('C0004'));
  await open({
    body: withBox('<iframe data-src="/one" class="optanon-category-C0004"></iframe><img alt="Advert">'),
  });
  const [frame, film] = [page.locator('iframe'), page.frameLocator('iframe')];
  await expect(film.getByText('Film one')).toBeVisible();
  const steps = await page.evaluate(() => history.length);
  await frame.evaluate(({ dataset }) => (dataset.src = '/two'));
  await expect(film.getByText('Film two')).toBeVisible();
  await frame.evaluate((element) => (element.className = 'optanon-category-C0003'));
  await expect(button(film, 'Allow Functional cookies')).toBeVisible();
  await page.getByAltText('Advert').evaluate((image) => {
    image.className = 'optanon-category-C0004';
    image.dataset.src = '/advert.svg';
  });
  await expect(page.getByAltText('Advert')).toHaveAttribute('src', '/advert.svg');
  expect([await page.evaluate(() => history.length), logs.warnings]).toEqual([steps, []]);
});

test('beside lazysizes, data-bh-src waits, and data-src gets a warning', async ({
  page,
  site,
  open,
  logs,
}) => {
  serveVideo(site);
  servePixel(site, '/advert.svg');
  const lazy = 'class="lazyload optanon-category-C0004"';
  const head = '<script src="/node_modules/lazysizes/lazysizes.min.js"></script>';
  const video = `${site.origin('video.localhost')}/video`;
  const film = page.frameLocator('iframe');
  await open({ head, body: withBox(`<iframe data-bh-src="${video}" ${lazy}></iframe>`) });
  await expect(film.getByText('This content from video.localhost')).toBeVisible();
  await expect(page.locator('iframe')).not.toHaveClass(/lazyload /);
  expect([site.calls('/video'), logs.warnings]).toEqual([[], []]);

  await open({
    head,
    body: withBox(`<iframe data-src="${video}" ${lazy}></iframe><img data-src="/advert.svg" ${lazy}>`),
  });
  await expect
    .poll(() => logs.warnings.toSorted())
    .toEqual(['iframe', 'img'].map((tag) => expect.stringMatching(`gated <${tag}> was loaded.*data-bh-src`)));
  await button(film, 'Allow Targeting cookies').click();
  await expect(film.getByText('Now playing')).toBeVisible();
});

test('a module runs, and so does a script with data-src', async ({ page, site, open, logs }) => {
  serveScript(site, '/module.js', 'export {}; ran.push("module")');
  serveScript(site, '/file.js', 'ran.push("file")');
  const scripts = [
    gatedFile('data-type="module" data-bh-src="/module.js"'),
    gatedFile('data-src="/file.js"'),
    gatedFile('data-type="module"').replace('></', '>import "/module.js"; ran.push("inline")</'),
  ];
  await open({ head: LOG, body: withBox(scripts.join('')) });
  await button(page, 'Accept all').click();
  await ran(page).toEqual(['module', 'file', 'inline']);
  expect(logs.errors).toEqual([]);
});

test('a tab that has not seen another’s refusal releases nothing', async ({ page, context, open }) => {
  await setCookies(context, decided('C0002'));
  await open({ head: LOG, body: withBox(gatedScript('ran.push("first")')) });
  await ran(page).toEqual(['first']);
  // In one task, so that no event or poll can tell the shell.
  await page.evaluate(
    ([cookie, html]) => {
      document.cookie = `OptanonConsent=${cookie}; domain=bh.localhost`;
      document.body.insertAdjacentHTML('beforeend', html);
    },
    [decided().OptanonConsent, gatedScript('ran.push("second")')],
  );
  await expectValue(page, () => window.OnetrustActiveGroups).toBe(',C0001,');
  await ran(page).toEqual(['first']);
});

test('what a script stores is deleted, where it was still downloading at the withdrawal', async ({
  page,
  context,
  site,
  open,
}) => {
  const withdrawn = gate();
  site.handle('/slow.js', async (c) => {
    await withdrawn;
    return c.body('document.cookie = "_ga=1"; ran.push("slow")', 200, { 'Content-Type': 'text/javascript' });
  });
  await open({
    head: LOG,
    body: withBox(gatedFile('src="/slow.js"')),
    config: { consent: { clear: { C0002: ['_ga'] } } },
  });
  await button(page, 'Accept all').click();
  await expect.poll(() => site.calls('/slow.js')).toHaveLength(1);
  await page.evaluate(() => window.OneTrust.RejectAll());
  withdrawn.open();
  await ran(page).toEqual(['slow']);
  await expect.poll(() => cookiesOf(context)).not.toHaveProperty('_ga');
});

test('the gate’s chunk is asked for again after a failure', async ({ page, context, open }) => {
  await setCookies(context, decided('C0002'));
  await page.route('**/chunks/gate*', (route) => route.abort());
  await page.clock.install();
  await open({ head: LOG, body: withBox(gatedScript('ran.push("late")')) });
  await expectValue(page, () => window.dataLayer?.at(-1).event).toBe('OneTrustGroupsUpdated');
  await page.unrouteAll();
  await pollAhead(page, () => page.evaluate(() => window.ran)).toEqual(['late']);
});

test('the wrapper follows the gated scripts and the data layer, at each save, and inserts once', async ({
  page,
  context,
  site,
  open,
}) => {
  serveScript(site, '/library.js', 'ran.push("library")');
  serveScript(site, '/inserted.js', '');
  await setCookies(context, decided('C0002', 'C0003', 'C0004'));
  await open({
    head: `${LOG}<script>function OptanonWrapper() {
      track(dataLayer.at(-1).event);
      for (const id of 'ab') OneTrust.InsertScript('/inserted.js?id=' + id + '&t=' + Math.random(), 'head', null, null, 'C0002');
    }</script>`,
    body: withBox(
      gatedFile('src="/library.js"') +
        gatedScript(
          'function track(name) { ran.push(name) } track(dataLayer.some(({ event }) => event === "OneTrustLoaded"))',
        ),
    ),
  });
  await ran(page).toEqual(['library', false, 'OneTrustGroupsUpdated']);
  await page.evaluate(() => window.OneTrust.AllowAll());
  await ran(page).toHaveLength(4);
  await expect(page.locator('head script[src^="/inserted"]')).toHaveCount(2);
});

test('mParticle’s kit, whose listener comes inside the wrapper, hears of a withdrawal', async ({
  page,
  context,
  open,
}) => {
  /** As much of mParticle as the kit talks to. */
  function mParticle() {
    const purposes = (window.purposes = {});
    const state = {
      getGDPRConsentState: () => purposes,
      addGDPRConsentState: (name, given) => (purposes[name] = given),
    };
    window.exports = {};
    window.OptanonWrapper = () => undefined;
    window.mParticle = {
      addForwarder: ({ constructor }) => (window.kit = new constructor()),
      Identity: { getCurrentUser: () => ({ getConsentState: () => state, setConsentState() {} }) },
      Consent: { createGDPRConsent: (Consented) => ({ Consented }) },
    };
  }
  await setCookies(context, decided('C0004'));
  await open({
    head: `<script>(${mParticle})()</script><script src="/node_modules/@mparticle/web-onetrust-kit/dist/OneTrustKit.common.js"></script>`,
  });
  await expectValue(page, () => window.dataLayer?.at(-1).event).toBe('OneTrustGroupsUpdated');
  await page.evaluate(() =>
    window.kit.init({ consentGroups: '[{ "map": "advertising", "value": "C0004" }]' }),
  );
  await expectValue(page, () => window.purposes).toEqual({ advertising: { Consented: true } });
  await page.evaluate(() => window.OneTrust.RejectAll());
  await expectValue(page, () => window.purposes).toEqual({ advertising: { Consented: false } });
});

test('a gtag config ahead of any default gets a warning', async ({ page, open, logs }) => {
  const gtag = (calls) =>
    `<script>dataLayer = []; function gtag() { dataLayer.push(arguments) } ${calls}</script>`;
  for (const calls of ["gtag('consent', 'default', {}); gtag('config', 'G-1')", "gtag('config', 'G-1')"]) {
    await open({ head: gtag(calls) });
    await signalled(page);
  }
  expect(logs.warnings).toEqual([expect.stringContaining('consent-default.js')]);
});

test('a script that copies its own markup, or saves the same choice again, does not loop', async ({
  page,
  site,
  open,
}) => {
  site.handle('/gtag.js', (c) => c.body('', 200, { 'Content-Type': 'text/javascript' }));
  await open({
    head: `${LOG}<script>function OptanonWrapper() {
      window.wasCalled = true;
      for (const group of ['C0002', 'C0004']) OneTrust.InsertScript('/gtag.js?id=' + group, 'head', null, null, group);
      if (OneTrust.IsAlertBoxClosed() && ran.push('wrapper') < 20) BhShell.setConsent({ C0003: false });
    }</script>`,
    body: withBox(
      `<div id="slot">${gatedScript('if (ran.push("script") < 20) slot.innerHTML += "<i></i>"')}</div>`,
    ),
  });
  // The call for the page's load waits for its texts, and would count if it came after the first choice.
  await page.waitForFunction(() => window.wasCalled);
  for (const group of ['C0002', 'C0004']) {
    await page.evaluate((id) => window.BhShell.setConsent({ [id]: true }), group);
    await expect(page.locator(`script[src$=${group}]`)).toBeAttached();
  }
  await ran(page).toEqual(['script', ...Array(4).fill('wrapper')]);
});

for (const nonce of ['', 'nonce="n"']) {
  test(`under Turbo, a gated script runs as often as its neighbour, ${nonce || 'without a nonce'}`, async ({
    page,
    context,
    site,
    open,
  }) => {
    await setCookies(context, decided('C0002'));
    serveScript(site, '/tag.js', 'ran.push("file")');
    const pair = (place) =>
      `<script>ran.push("${place}")</script>${gatedScript(`ran.push("gated ${place}")`)}`;
    const withNonce = (html) => html.replaceAll('<script', `<script ${nonce}`);
    await open({
      head: withNonce(LOG + TURBO + pair('head') + gatedFile('src="/tag.js" data-turbo-track="reload"')),
      body: withNonce(
        withBox(pair('body') + pair('once').replaceAll('<script', '<script data-turbo-eval="false"')),
      ),
    });
    const expected = ['head', 'body', 'once', 'gated head', 'file', 'gated body', 'gated once'];
    await ran(page).toEqual(expected);
    for (const path of ['/second/', '/third/']) {
      await page.evaluate((path) => window.Turbo.visit(path), path);
      expected.push('body', 'gated body');
      await ran(page).toEqual(expected);
    }
  });
}

test('a gated script in the head runs again if the page adds it again, but not if it rewrites the head', async ({
  page,
  context,
  open,
}) => {
  await setCookies(context, decided('C0002'));
  const add = (html) => page.evaluate((html) => document.head.insertAdjacentHTML('beforeend', html), html);
  const tag = gatedScript('ran.push("tag")');
  await open({ head: LOG + tag, body: withBox('') });
  await ran(page).toEqual(['tag']);
  await add(tag);
  await ran(page).toEqual(['tag', 'tag']);
  await page.evaluate(() => (document.head.innerHTML += '<style></style>'));
  await add(gatedScript('ran.push("last")'));
  await ran(page).toEqual(['tag', 'tag', 'last']);
});
