import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { signedIn } from './support/account.js';
import { expect, expectAccessible, test, visit } from './support/fixtures.js';
import { expectState, warmed } from './support/visitor.js';

test('in Arabic on a phone, the keyboard goes through the box, the menu and the login', async ({
  page,
  demo,
  logs,
}) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await visit(page, `${demo.origin()}/ar/legals/`);
  await warmed(page);
  await expectState(page, { locale: 'ar', dir: 'rtl' });
  async function use(name) {
    const control = page
      .locator('a,button')
      .and(page.getByRole('link', { name }).or(page.getByRole('button', { name })))
      .and(page.locator(':focus'));
    for (let stop = 0; stop < 30 && !(await control.count()); stop++) await page.keyboard.press('Tab');
    await expectAccessible(page);
    await control.press('Enter');
  }
  for (const name of ['رفض الكل', 'القائمة', 'تسجيل الدخول']) await use(name);
  await expect(page.getByLabel('البريد الإلكتروني').and(page.locator(':focus'))).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type(SAMPLE_ACCOUNT.email);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`${SAMPLE_ACCOUNT.password}\n`);
  await expectState(page, signedIn);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

test('a wordmark with Latin Extended letters is in one font, which no other page fetches', async ({
  page,
  context,
  site,
  open,
}) => {
  const extended = () => site.requests.map(({ path }) => path).filter((path) => path.includes('-extended'));
  await open();
  await warmed(page);
  expect(extended()).toEqual([]);

  await open({ config: { brands: { main: { name: 'Żółć i Synowie' } } } });
  const devTools = await context.newCDPSession(page);
  await devTools.send('DOM.enable');
  await devTools.send('CSS.enable');
  await devTools.send('DOM.getDocument');
  const expression = "document.querySelector('bh-header').shadowRoot.querySelector('.wordmark')";
  async function fonts() {
    const { result } = await devTools.send('Runtime.evaluate', { expression });
    const node = await devTools.send('DOM.requestNode', { objectId: result.objectId });
    const used = await devTools.send('CSS.getPlatformFontsForNode', node);
    return [...new Set(used.fonts.map(({ isCustomFont }) => isCustomFont))];
  }
  await expect.poll(fonts).toEqual([true]);
  expect(extended()).toContain('/dist/assets/cormorant-garamond-extended.woff2');
});
