import { expect, test } from './support/fixtures.js';
import { decided, setCookies } from './support/visitor.js';

const SUGGEST = '/api/suggest/';
const config = { endpoints: { suggest: SUGGEST } };
const LOTS = [
  { label: 'A celadon vase', href: '/lot/1/?from=search#top', detail: 'Asian Art', image: '/vase.svg' },
  { label: 'A pair of vases', href: '/lot/2/' },
];

const fieldOf = (page) => page.locator('[name=query]');
const options = (page) => page.getByRole('option');
const status = (page) => page.getByRole('search').getByRole('status');
const queries = (site) => site.calls(SUGGEST).map(({ url }) => new URL(url).searchParams.get('query'));

async function reachCombobox(page) {
  await fieldOf(page).focus();
  await expect(page.getByRole('combobox')).toBeFocused();
}

/** Takes navigations over, as a router would, and keeps their paths in `window.routed`. */
const route = (page) =>
  page.evaluate(() => {
    window.routed = [];
    document.addEventListener('bh-navigate', (event) => {
      event.preventDefault();
      window.routed.push(event.detail.path);
    });
  });
const routed = (page) => page.evaluate(() => window.routed);

/** React renders, then runs its effects, each in a task of its own that a stopped clock would otherwise overtake. */
const reactCatchesUp = (page) =>
  page.evaluate(async () => {
    for (let task = 0; task < 5; task++) {
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  });

/** Stops the page's timers, so that a pause in typing is as long as the test says. */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test.beforeEach(async ({ context, site }) => {
  await setCookies(context, decided());
  site.handle(SUGGEST, (c) => c.json({ suggestions: LOTS }, 200, { 'Access-Control-Allow-Origin': '*' }));
  site.handle('/vase.svg', (c) =>
    c.body('<svg xmlns="http://www.w3.org/2000/svg"/>', 200, { 'Content-Type': 'image/svg+xml' }),
  );
});

test('suggestions are listed, announced, and picked by keyboard through bh-navigate', async ({
  page,
  open,
  site,
  logs,
}) => {
  await open({ config, lang: 'fr' });
  await route(page);
  await reachCombobox(page);
  const field = fieldOf(page);
  await field.fill('vase & 瓶');
  await expect(options(page)).toHaveText(['A celadon vase Asian Art', 'A pair of vases']);
  await expect(status(page)).toHaveText('2 suggestions');
  await expect(page.getByRole('listbox').locator('img')).toHaveAttribute('src', `${site.origin()}/vase.svg`);
  expect(Object.fromEntries(new URL(site.calls(SUGGEST)[0].url).searchParams)).toEqual({
    query: 'vase & 瓶',
    locale: 'fr',
    brand: 'main',
  });

  await field.press('Escape');
  await expect(field).toHaveAttribute('aria-expanded', 'false');
  await expect(field).toHaveValue('vase & 瓶');
  await field.press('ArrowDown');
  await expect(options(page).first()).toHaveAttribute('aria-selected', 'true');
  await expect(field).toHaveAttribute(
    'aria-activedescendant',
    await options(page).first().getAttribute('id'),
  );
  await field.press('Enter');
  await expect(options(page)).toHaveCount(0);
  expect(await routed(page)).toEqual(['/lot/1/?from=search#top']);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a click follows a suggestion, and Enter with none picked searches', async ({ page, open, site }) => {
  await open({ config });
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await options(page).last().click();
  await expect(page).toHaveURL(`${site.origin()}/lot/2/`);
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await options(page).first().hover();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/search\/?\?query=vase$/);
});

test('text typed before the code arrives is kept, and gets its suggestions', async ({ page, open }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/chunks\/react/, (request) => held.then(() => request.continue()));
  await open({ config });
  await fieldOf(page).pressSequentially('vse');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  release();
  await expect(options(page)).toHaveCount(2);
  await page.keyboard.type('a');
  await expect(fieldOf(page)).toHaveValue('vase');
});

test('typing makes one call, when it pauses, and none for blanks or a pasted page', async ({
  page,
  open,
  site,
}) => {
  await open({ config });
  await reachCombobox(page);
  await stopClock(page);
  for (const text of ['  ', 'x'.repeat(201)]) {
    await fieldOf(page).fill(text);
    await page.clock.runFor(1000);
  }
  await fieldOf(page).clear();
  for (const letter of 'vase') {
    await page.keyboard.type(letter);
    await reactCatchesUp(page);
    await page.clock.runFor(100);
  }
  await page.clock.resume();
  await expect(options(page)).toHaveCount(2);
  expect(queries(site)).toEqual(['vase']);
});

test('an IME’s half-made text is no query, and its keys pick nothing', async ({
  page,
  context,
  open,
  site,
}) => {
  await open({ config });
  await route(page);
  await reachCombobox(page);
  await fieldOf(page).fill('a');
  await expect(options(page)).toHaveCount(2);
  await stopClock(page);
  const ime = await context.newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'ping', selectionStart: 4, selectionEnd: 4 });
  await page.clock.runFor(1000);
  for (const key of ['ArrowDown', 'Enter']) {
    await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  }
  await ime.send('Input.insertText', { text: '瓶' });
  await page.clock.resume();
  await expect.poll(() => queries(site)).toEqual(['a', 'a瓶']);
  expect(await routed(page)).toEqual([]);
});

test('a provider takes the endpoint’s place, and its late answer is dropped', async ({
  page,
  open,
  site,
}) => {
  await open({ config });
  await page.evaluate(() => {
    window.asked = {};
    window.BhShell.setSearchProvider(
      (query, { signal }) =>
        new Promise(
          (resolve) =>
            (window.asked[query] = { signal, answer: () => resolve([{ label: query, href: '/' }]) }),
        ),
    );
  });
  await reachCombobox(page);
  for (const query of ['old', 'new']) {
    await fieldOf(page).fill(query);
    await page.waitForFunction((name) => window.asked[name], query);
  }
  await page.evaluate(() => window.asked.new.answer());
  await expect(options(page)).toHaveText(['new']);
  await page.evaluate(() => (window.asked.old.answer(), new Promise((resolve) => setTimeout(resolve, 50))));
  await expect(options(page)).toHaveText(['new']);
  await expect(status(page)).toHaveText('1 suggestion');
  expect(await page.evaluate(() => window.asked.old.signal.aborted)).toBe(true);
  expect(queries(site)).toEqual([]);

  await fieldOf(page).fill('slow');
  await expect(options(page)).toHaveCount(0);
  await page.evaluate(() => window.asked.slow.answer());
  await expect(options(page)).toHaveText(['slow']);

  await page.evaluate(
    () => (window.BhShell.setSearchProvider(null), window.BhShell.configure({ endpoints: null })),
  );
  await expect(page.getByRole('searchbox')).toHaveValue('slow');
  await expect(options(page)).toHaveCount(0);
});

for (const [fault, reply] of Object.entries({
  'an error': (c) => c.text('down', 503),
  'a page': (c) => c.html('<h1>Portal</h1>'),
  'another shape': (c) => c.json({ results: LOTS }),
})) {
  test(`when the service answers ${fault}, the list closes and Enter searches`, async ({
    page,
    open,
    site,
    logs,
  }) => {
    await open({ config });
    await reachCombobox(page);
    await fieldOf(page).fill('vas');
    await expect(options(page)).toHaveCount(2);
    site.handle(SUGGEST, reply);
    await page.keyboard.type('e');
    await expect(options(page)).toHaveCount(0);
    await expect(status(page)).toBeEmpty();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/query=vase$/);
    expect([queries(site), logs.errors]).toEqual([['vas', 'vase'], []]);
  });
}

test('a reply is text, its URLs are checked, and ten entries show at most', async ({
  page,
  open,
  site,
  logs,
}) => {
  const suggestions = [
    { label: '<img src=x> & co', detail: '<b>Lot</b>', href: '/lot/1/', image: 'javascript:void 0' },
    { label: 'A script', href: ' JavaScript:void 0' },
    { label: 'No link' },
    null,
    ...Array(50).fill(LOTS[1]),
  ];
  site.handle(SUGGEST, (c) => c.json({ suggestions }));
  await open({ config });
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await expect(options(page)).toHaveText([
    '<img src=x> & co <b>Lot</b>',
    ...Array(9).fill('A pair of vases'),
  ]);
  await expect(page.getByRole('listbox').locator('img, b')).toHaveCount(0);
  expect(logs.warnings).toEqual([expect.stringContaining('search suggestion')]);

  site.handle(SUGGEST, (c) => c.json({ suggestions: [] }));
  await page.keyboard.type('x');
  await expect(status(page)).toHaveText('No suggestions');
  await expect(fieldOf(page)).toHaveAttribute('aria-expanded', 'false');
});

test('on a small phone, the list lies over the consent box and the open menu', async ({
  page,
  context,
  site,
  open,
}) => {
  await context.clearCookies();
  await page.setViewportSize({ width: 320, height: 568 });
  site.handle(SUGGEST, (c) => c.json(Array(6).fill(LOTS[1])));
  await open({ config });
  await page.getByRole('button', { name: 'Menu', exact: true }).press('Enter');
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await expect(options(page).last()).toBeInViewport();
  await expect(page.locator('#menu:popover-open, [part=box]:popover-open')).toHaveCount(2);
  await options(page).last().click();
  await expect(page).toHaveURL(/lot\/2/);
});

test('the list stays over a consent box that comes later', async ({ page, context, site, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  site.handle(SUGGEST, (c) => c.json(Array(6).fill(LOTS[1])));
  await open({ config });
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await expect(options(page).last()).toBeInViewport();
  await context.clearCookies();
  await expect(page.locator('[part=box]:popover-open')).toBeVisible();
  await options(page).last().click();
  await expect(page).toHaveURL(/lot\/2/);
});

test('on a partner’s page, the call and the links go to the brand’s site', async ({ page, open, site }) => {
  await open({
    config,
    host: 'partner.localhost',
    body: `<bh-header base-url="${site.origin()}"></bh-header>`,
  });
  await reachCombobox(page);
  await fieldOf(page).fill('vase');
  await expect(options(page).last()).toHaveAttribute('href', `${site.origin()}/lot/2/`);
  expect(site.calls(SUGGEST)[0].headers.cookie).toBeUndefined();
  await page.keyboard.press('Tab');
  await expect(options(page)).toHaveCount(0);
});

test('the chosen scope goes to the service, to a provider and to the results', async ({
  page,
  open,
  site,
}) => {
  const scopes = [
    { value: 'upcoming', label: 'Upcoming lots' },
    { value: 'past', label: { en: 'Past lots' } },
  ];
  await open({ config: { ...config, search: { scopes } } });
  await route(page);
  const asked = () => site.calls(SUGGEST).map(({ url }) => new URL(url).searchParams.get('scope'));
  const scope = page.getByLabel('Search in');
  await fieldOf(page).fill('vase');
  await expect.poll(asked).toEqual(['upcoming']);
  await scope.focus();
  await scope.selectOption({ label: 'Past lots' });
  await fieldOf(page).focus();
  await expect.poll(asked).toEqual(['upcoming', 'past']);

  await page.evaluate(() =>
    window.BhShell.setSearchProvider((_, { scope }) => [{ label: scope, href: '/' }]),
  );
  await expect(page.getByRole('listbox')).toHaveText('past');
  await page.keyboard.press('Enter');
  expect(await routed(page)).toEqual([expect.stringMatching(/\?query=vase&scope=past$/)]);
  await page.goto(site.origin() + (await routed(page))[0]);
  await expect(scope).toHaveValue('past');
});
