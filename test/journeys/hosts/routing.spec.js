import { expect, test } from '../support/fixtures.js';
import { acceptCookies, button, currencyButton, dialogOf, hydrateHeader, link } from './support/visitor.js';

const BROWSERS = {
  'with the Navigation API': '',
  'without the Navigation API': '<script>window.navigation = undefined</script>',
  'with a global of its own called navigation': '<script>var navigation = { items: [] }</script>',
};

for (const [name, head] of Object.entries(BROWSERS)) {
  test(`follows a single-page app ${name}`, async ({ page, site, open, logs }) => {
    const route = (path) => page.evaluate((path) => history.pushState(null, '', path), path);
    const active = page.locator('bh-header [aria-current=page]');
    const banner = page.locator('bh-header [part=banner]');
    await open({ head, path: '/stories/' });
    await acceptCookies(page);

    await route('/services/?a=1');
    await expect(active).toHaveText('Services');
    await expect(link(page, 'Log in')).toHaveAttribute('href', /next=%2Fservices%2F%3Fa%3D1$/);
    await expect(page.locator('bh-header [hreflang^=fr]')).toHaveAttribute(
      'href',
      `${site.origin()}/fr/services/?a=1`,
    );

    await hydrateHeader(page);
    await currencyButton(page).click();
    await expect(dialogOf(page)).toBeVisible();
    await route('/fr/stories/');
    await expect(dialogOf(page)).toBeHidden();
    await expect(banner).toContainText('français');
    await page.goBack();
    await expect(banner).toBeHidden();
    await expect(active).toHaveText('Services');

    await page.setViewportSize({ width: 375, height: 700 });
    await button(page, 'Menu').click();
    await expect(active).toBeVisible();
    await route('/location/');
    await expect(active).toBeHidden();
    expect(await page.evaluate(() => String(history.pushState))).toContain('[native code]');
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}
