import { build } from 'esbuild';
import { setCookies, tokensFrom } from '../../journeys/support/visitor.js';
import { acceptCookies, dialogOf, link, newsletterField } from './visitor.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';
import { BOOTSTRAP, JQUERY, JQUERY_UI, LENIS, MOUSETRAP, serveScript } from './libraries.js';

const HOSTS = {
  'inside a transformed, clipped ancestor': {
    body: `<div style="transform: translate(40px, 40px); overflow: hidden; contain: paint; width: 200px; height: 50px">${ALL_TAGS}</div>`,
  },
  'over a Bootstrap modal': {
    head: BOOTSTRAP,
    body: `${ALL_TAGS}<div class="modal" tabindex="-1"><div class="modal-dialog"><input id="theirs"></div></div><script>$('.modal').modal()</script>`,
    theirs: true,
  },
  'over a jQuery UI modal': {
    head: JQUERY_UI,
    body: `${ALL_TAGS}<div id="box"><input id="theirs"></div><script>$('#box').dialog({ modal: true })</script>`,
    theirs: true,
  },
};

for (const [name, { theirs, ...content }] of Object.entries(HOSTS)) {
  test(`a dialog ${name} covers the viewport and takes typing`, async ({ page, open, logs }) => {
    await open(content);
    if (theirs) await page.locator('#theirs').click();
    await page.evaluate(() => window.BhShell.openModal('LOGIN'));
    const dialog = dialogOf(page);
    await dialog.getByLabel('Email address').click();
    await page.keyboard.type('a@example.com');
    await page.keyboard.press('Tab');
    await page.keyboard.type('secret');
    await expect(dialog.getByLabel('Email address')).toHaveValue('a@example.com');
    await expect(dialog.getByLabel('Password')).toHaveValue('secret');

    await expect(dialog).toBeInViewport({ ratio: 1 });
    const corners = await page.evaluate(() =>
      [1, innerWidth - 2].flatMap((x) =>
        [1, innerHeight - 2].map((y) => document.elementFromPoint(x, y).localName),
      ),
    );
    expect(corners).toEqual(Array(4).fill('bh-modal-host'));

    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    if (theirs) await expect(page.locator('#theirs')).toBeFocused();
    expect(logs.errors).toEqual([]);
  });
}

test("typing in our fields fires none of a host's one-key shortcuts", async ({ page, open }) => {
  const shortcuts = `<script>
    fired = [];
    Mousetrap.bind('s', () => { fired.push('mousetrap'); });
    $(document).on('keydown keypress keyup', (event) => {
      if (event.key === 's' && !$(event.target).is(':input')) fired.push(event.type);
    });
  </script>`;
  await open({ head: JQUERY + MOUSETRAP + shortcuts });
  await acceptCookies(page);
  const type = async (field) => {
    await field.pressSequentially('ss');
    await expect(field).toHaveValue('ss');
  };
  await type(page.getByRole('searchbox'));
  await type(newsletterField(page));
  await link(page, 'Log in').click();
  await type(dialogOf(page).getByLabel('Password'));
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.fired)).toEqual([]);

  await link(page, 'Stories').press('s');
  expect(await page.evaluate(() => window.fired.sort())).toEqual([
    'keydown',
    'keypress',
    'keyup',
    'mousetrap',
  ]);
});

/** Turns the wheel over a box, and expects that to scroll. */
async function expectWheelScrolls(page, box) {
  await box.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => box.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
}

test('over a Radix dialog, ours takes clicks, the wheel and Escape, and Radix’s stays', async ({
  page,
  context,
  site,
  open,
  logs,
}) => {
  const { outputFiles } = await build({
    entryPoints: ['test/extended/hosts/radix-app.js'],
    bundle: true,
    write: false,
  });
  const app = `<div id="app"></div>${serveScript(site, '/app.js', outputFiles[0].text)}`;
  const body = `<bh-consent></bh-consent><bh-modal-host><input slot="bid-now"></bh-modal-host>${app}`;
  const ours = page.locator('bh-modal-host dialog');
  async function use(name, work) {
    const opener = page.locator('#theirs').getByText(`Open ${name}`);
    await opener.click();
    await work();
    await ours.locator('h2').click();
    await page.keyboard.press('Escape');
    await expect(ours).toBeHidden();
    await expect(opener).toBeFocused();
  }

  await open({ body });
  await expect(page.locator('#theirs')).toBeVisible();
  await page.getByText('Accept all').click();
  await use('LOGIN', async () => {
    await ours.getByLabel('Password').click();
    await page.keyboard.type('secret');
    await expect(ours.getByLabel('Password')).toHaveValue('secret');
  });
  await use('CURRENCY', async () => {
    await expect(ours.getByText('Euro')).toBeVisible();
    await expectWheelScrolls(page, ours.locator('.options'));
  });
  await setCookies(context, await tokensFrom(site));
  await page.reload();
  await use('BID_NOW', () => page.locator('[slot=bid-now]').click());
  await page.keyboard.press('Escape');
  await expect(page.locator('#theirs')).toHaveCount(0);
  expect(logs.errors).toEqual([]);
});

test('under Lenis, the wheel scrolls our panel, menus and lists, and the page stays', async ({
  page,
  open,
}) => {
  const many = Array.from({ length: 60 }, (_, index) => ({ label: `Item ${index}`, href: `/${index}/` }));
  await page.setViewportSize({ width: 1366, height: 400 });
  await open({
    head: LENIS,
    body: `${ALL_TAGS}<div style="height: 3000px"></div>`,
    config: { navigation: [{ label: 'Buy', children: many }] },
  });
  await page.evaluate(() => window.BhShell.openConsent());
  await expectWheelScrolls(page, dialogOf(page));
  await page.keyboard.press('Escape');
  await acceptCookies(page);

  await page.getByText('Buy', { exact: true }).click();
  await expectWheelScrolls(page, page.locator('bh-header .panel'));
  await page.setViewportSize({ width: 375, height: 400 });
  await page.getByRole('button', { name: 'Menu' }).click();
  if (!(await link(page, 'Item 0').isVisible())) await page.getByText('Buy', { exact: true }).click();
  await expectWheelScrolls(page, page.locator('bh-header #menu'));
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.mouse.wheel(0, 200);
  await expect(page.locator('html')).toHaveClass(/lenis-scrolling/);
});
