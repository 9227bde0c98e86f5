import { expect, test } from '../support/fixtures.js';
import { decided, setCookies } from '../support/visitor.js';
import { button, signalled } from './support.js';

const links = (count) =>
  Array.from({ length: count }, (_, index) => `<p><a href="/${index}/">Lot ${index}</a></p>`).join('');
const WITH_HEADER = `<bh-header></bh-header><main>${links(5)}</main><bh-footer></bh-footer><bh-consent></bh-consent>`;
const WITHOUT_HEADER = `<main>${links(5)}</main><bh-consent></bh-consent>`;
const link = (page, name) => page.getByRole('link', { name, exact: true });
const skipLink = (page) => page.getByRole('link', { name: /^Skip/ });

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}
// The body has the focus for a moment first, and a Tab from there starts where the box stood.
const focusRests = (page) => expect(page.locator('html > span')).toBeFocused();

for (const [name, body, stop, top] of [
  ['after the skip link', WITH_HEADER, 2, skipLink],
  ['first on a page without our header', WITHOUT_HEADER, 1, (page) => link(page, 'Lot 0')],
]) {
  test(`the box comes ${name}, and after the choice Tab goes on from the top`, async ({ page, open }) => {
    await open({ body });
    await signalled(page);
    await press(page, 'Tab', stop);
    await expect(button(page, 'Reject all')).toBeFocused();
    await press(page, 'Enter');
    await focusRests(page);
    await press(page, 'Tab');
    await expect(top(page)).toBeFocused();
    await expect(page.locator('html > span')).toHaveCount(0);
  });
}

test('Tab leaves the box for the place it came from, in both directions', async ({ page, open }) => {
  await open({ body: WITH_HEADER });
  await signalled(page);
  await press(page, 'Tab', 2);
  await press(page, 'Shift+Tab');
  await expect(skipLink(page)).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'Reject all')).toBeFocused();
  await press(page, 'Tab', 4);
  await expect(page.locator('bh-header :focus')).toHaveCount(1);
  await expect(skipLink(page)).not.toBeFocused();

  await open({ body: WITHOUT_HEADER });
  await signalled(page);
  await press(page, 'Tab', 5);
  await expect(link(page, 'Lot 0')).toBeFocused();
});

test('the box takes no focus from a field', async ({ page, open }) => {
  await open({ body: `<input id="name" autofocus><input id="town">${WITH_HEADER}` });
  await signalled(page);
  await expect(page.locator('#name')).toBeFocused();
  await press(page, 'Tab');
  await expect(page.locator('#town')).toBeFocused();
  await page.evaluate(() => window.OneTrust.RejectAll());
  await expect(button(page, 'Reject all')).toBeHidden();
  await expect(page.locator('#town')).toBeFocused();
});

test('closing the panel gives the focus to its opener, or to the top where that is gone', async ({
  page,
  open,
}) => {
  await open({ body: WITH_HEADER });
  await signalled(page);
  const opener = button(page.locator('bh-consent'), 'Cookie settings');
  await opener.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(page, 'Escape');
  await expect(opener).toBeFocused();
  await press(page, 'Enter');
  await button(page, 'Save choices').press('Enter');
  await focusRests(page);
  await press(page, 'Tab');
  await expect(skipLink(page)).toBeFocused();
});

/** Whether the top of the focused element is on the screen and clear of the card. */
const isClearOf = (card) => {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const { top, left } = focused.getBoundingClientRect();
  const cover = card.getBoundingClientRect();
  return (
    top > -1 && top < innerHeight && (top + 12 <= cover.top || left >= cover.right || card.contains(focused))
  );
};

for (const [name, part, cookies, style, height] of [
  ['consent box', 'box', {}, '', 700],
  [
    'consent box, on a short screen that scrolls smoothly',
    'box',
    {},
    'html { scroll-behavior: smooth }',
    360,
  ],
  ['newsletter banner', 'banner', decided(), 'main { margin-bottom: 200vh }', 700],
]) {
  test(`no focused link lies behind the ${name}`, async ({ page, context, open }) => {
    await setCookies(context, cookies);
    await page.setViewportSize({ width: 390, height });
    const footer = part === 'banner' ? '<bh-footer></bh-footer>' : '';
    await open({
      head: `<style>${style}</style>`,
      body: `<main data-bh-newsletter-trigger>${links(30)}<a href="/chat/" style="position: fixed; left: 30px; bottom: 40px">Chat</a></main>${footer}<bh-consent></bh-consent>`,
    });
    await signalled(page);
    const card = page.locator(`[part=${part}]`);
    await expect(card).toBeVisible();
    await link(page, 'Lot 0').focus();
    // The banner takes its turn on the way, with two buttons.
    const stops = part === 'banner' ? 32 : 30;
    for (let stop = 1; stop <= stops; stop++) {
      await press(page, 'Tab');
      await expect.poll(() => card.evaluate(isClearOf), `stop ${stop}`).toBe(true);
    }
    await expect(link(page, 'Chat')).toBeFocused();
    await card.getByRole('button').first().focus();
    await expect(card).toBeInViewport({ ratio: 0.99 });
  });
}

test('after the skip link is used, Tab goes on into the content', async ({ page, open }) => {
  await open({ body: WITH_HEADER });
  await signalled(page);
  for (const key of ['Tab', 'Enter', 'Tab']) await press(page, key);
  await expect(link(page, 'Lot 0')).toBeFocused();
});
