import { cookiesOf, expect, expectAccessible, test, visit } from '../../journeys/support/fixtures.js';
import { control } from '../../journeys/support/integrations.js';
import { decided, setCookies } from '../../journeys/support/visitor.js';

test('a visitor who rejected all plays the film, finds it in the policy and withdraws it, as the console shows', async ({
  page,
  context,
  demo,
  logs,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).hostname));
  await visit(page, `${demo.origin()}/stories/1/`);
  expect(await page.evaluate(() => [...window.dataLayer[0]].slice(0, 2))).toEqual(['consent', 'default']);
  await page.getByRole('button', { name: 'Reject all' }).click();
  const allow = page.frameLocator('.film').getByRole('button', { name: 'Allow' });
  await expect(allow).toBeVisible();
  expect(asked).not.toContain('films.localhost');
  await allow.click();
  await expect(page.frameLocator('.film').getByRole('heading')).toHaveText('Twenty summers at one pond');
  expect(await cookiesOf(context)).toHaveProperty('film_viewer');

  await page.getByRole('link', { name: 'Cookie policy' }).press('Enter');
  await expect(page.getByRole('row', { name: 'film_viewer' })).toContainText('1 day');
  await page.goBack({ waitUntil: 'commit' });

  // Just after a scroll, Chromium may still send the pointer to the other site's frame that was there.
  const settings = page.getByRole('button', { name: 'Cookie settings' });
  await expect
    .poll(() => settings.hover().then(() => settings.evaluate((button) => button.matches(':hover'))))
    .toBe(true);
  await settings.click();
  await expect(page.getByRole('dialog')).toContainText(/demo_analytics.*film_viewer/s);
  await page.getByRole('checkbox', { name: 'Reel' }).uncheck();
  await page.getByRole('button', { name: 'Save choices' }).click();
  await expect(allow).toBeVisible();
  await expect.poll(async () => (await control(demo)).receipts.length).toBe(3);
  await page.goto(`${demo.origin()}/console/`);
  await expect(page.locator('section', { hasText: 'Consent receipts' }).locator('b')).toHaveText([
    'C0001',
    'C0001 films',
    'C0001',
  ]);
  await expect(page.locator('section', { hasText: 'Data layer' }).locator('summary span')).toHaveText([
    'consent_choice save',
    'shell_click Cookie policy',
    'consent_choice save',
    'consent_choice reject_all',
    'consent_shown',
  ]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a Dutch visitor keeps the language through the announcement, Sell, the panel and a suggestion', async ({
  page,
  context,
  demo,
}) => {
  await setCookies(context, decided());
  const [header, root] = [page.locator('bh-header'), `${demo.origin()}/nl-be`];
  await visit(page, `${root}/`);
  await expect(header.getByRole('link', { name: 'Inbreng voor volgend seizoen' })).toBeVisible();
  await header.getByRole('navigation').getByRole('link', { name: 'Verkopen' }).click();
  await expect(page).toHaveURL(`${root}/sell/`);
  await header.locator('summary', { hasText: 'Afdelingen' }).click();
  await expectAccessible(page);
  await header.getByRole('link', { name: 'Horloges' }).click();
  await expect(page).toHaveURL(`${root}/department/WAT/`);
  await page.getByRole('search').locator('input').pressSequentially('lotusvaas');
  await page.getByRole('option', { name: /lotusvaas/ }).click();
  await expect(page).toHaveURL(`${root}/auction/27000/lot/6/`);
});

test('the adopting page gets the house’s menus and suggestions from its script alone', async ({
  page,
  site,
  demo,
  logs,
}) => {
  const html = await (await fetch(`${demo.origin('127.0.0.1')}/adopt/?step=1`)).text();
  site.serve({
    html: html.replace(demo.origin('127.0.0.1'), demo.origin()).replace(/<link .*?>|<img .*?>/gs, ''),
  });
  await visit(page, site.origin('circle.partner.localhost'));
  await page.getByRole('search').locator('input').pressSequentially('vases');
  const option = page.getByRole('option', { name: /celadon/ });
  await expect(option.locator('img')).toHaveAttribute('src', `${demo.origin()}/art/vase/2.svg`);
  await page.locator('summary', { hasText: 'Departments' }).click();
  await expect(page.getByRole('link', { name: 'Watches' })).toHaveAttribute(
    'href',
    `${demo.origin()}/department/WAT/`,
  );
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('the added brand is dark, German and accessible', async ({ page, demo, logs }) => {
  await visit(page, `${demo.origin('uhren.bh.localhost')}/auction/27008/lot/1/`);
  await expect(page).toHaveTitle(/^Bramwell Hale Uhren: /);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(18, 19, 22)');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Alle ablehnen' }).click();
  await page.getByRole('button', { name: 'Gebot abgeben' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Anmelden' }).click();
  await expect(page.getByRole('dialog').getByText('Dieses Feld ist erforderlich')).toBeVisible();
  await expectAccessible(page);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('Arabic is kept through a suggestion, and a pretended place through a link', async ({
  page,
  context,
  demo,
}) => {
  await visit(page, `${demo.origin('us.bh.localhost')}/`);
  await page.getByRole('link', { name: 'Visit from Los Angeles' }).press('Enter');
  await page.waitForURL(/ip=/);
  await page.getByRole('link', { name: 'Gated film' }).press('Enter');
  await expect(page.frameLocator('.film').getByRole('heading')).toHaveText('Twenty summers at one pond');

  await setCookies(context, decided());
  await visit(page, `${demo.origin()}/ar/`);
  await page.locator('[name=query]').fill('vase');
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveAttribute(
    'href',
    /\/ar\/auction\//,
  );
});

for (const host of ['127.0.0.1', 'localhost']) {
  test(`the snippet that /adopt/ prints at 127.0.0.1 works on another port of ${host}`, async ({
    page,
    site,
    demo,
    logs,
  }) => {
    await page.goto(`${demo.origin('127.0.0.1')}/adopt/?step=1`);
    site.serve({ html: await page.locator('pre').innerText() });
    await visit(page, site.origin(host));
    await expect(page.getByRole('link', { name: 'Stories' })).toHaveAttribute(
      'href',
      `${demo.origin('127.0.0.1')}/stories/`,
    );
    await page.getByRole('button', { name: /^Currency/ }).click();
    await expect(page.getByRole('radio', { name: /HKD/ })).toBeVisible();
    expect([site.requests.filter(({ path }) => path.startsWith('/api/')), logs]).toEqual([
      [],
      { warnings: [], errors: [] },
    ]);
  });
}

test('two consoles lose nothing of each other’s, and a failure stays in sight', async ({
  page,
  context,
  demo,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`${demo.origin()}/console/`);
  async function publish(tab, texts) {
    for (const [label, text] of Object.entries(texts)) await tab.getByLabel(label).fill(text);
    await tab.getByRole('button', { name: 'Publish' }).click();
  }
  const edits = () => expect.poll(async () => (await control(demo)).edits);
  const long = 'Viewing. '.repeat(13).trim();
  await other.getByLabel('Menu item').fill('Journal');
  await publish(page, { Announcement: long });
  await edits().toMatchObject({ announcement: long });
  await publish(other, {});
  await edits().toEqual({ announcement: long, stories: 'Journal' });

  await expect(page.getByRole('status')).toContainText('Journal');
  await other.getByLabel('Announcement').fill('Second');
  await other.getByLabel('Menu item').fill('Diary');
  await publish(page, { Announcement: 'First', 'Menu item': 'News' });
  await edits().toMatchObject({ announcement: 'First' });
  await publish(other, {});
  await expect(other.getByRole('alert')).toContainText('Somebody else has just published “First” and “News”');
  await publish(other, {});
  await edits().toMatchObject({ announcement: 'Second' });

  await page.route('**/console/content', (route) => route.abort());
  await publish(page, { 'Menu item': 'Notes' });
  await expect(page.getByRole('alert')).toContainText('did not answer');
  await publish(other, { Announcement: 'Third' });
  await expect(page.getByRole('status')).toContainText('Third');
  await expect(page.getByRole('alert')).toContainText('did not answer');
  await expect(page.getByLabel('Menu item')).toHaveValue('Notes');
});
