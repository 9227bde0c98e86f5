import { BIDDING } from '../../../demo/content/bidding.js';
import { BRANDS } from '../../../demo/content/brands.js';
import { SALEROOMS } from '../../../demo/content/locations.js';
import { say } from '../../../demo/content/text.js';
import { WORKS } from '../../../demo/content/works.js';
import { SCREEN_TEXTS } from '../../../src/i18n/all-texts.lazy.js';
import { PAINTED_TEXTS } from '../../../src/i18n/translate.js';
import { cookiesOf, expect, test, visit } from '../../journeys/support/fixtures.js';
import { expectState } from '../../journeys/support/visitor.js';

/** Every text that the page shows or announces now, inside shadow roots too. */
const phrasesOn = (page) =>
  page.evaluate(() => {
    const isShown = (element) =>
      getComputedStyle(element).display === 'contents'
        ? isShown(element.parentElement ?? element.getRootNode().host)
        : element.checkVisibility();
    const within = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        element,
        ...(element.shadowRoot ? within(element.shadowRoot) : []),
      ]);
    const phrasesOf = (element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name) ?? ''),
    ];
    return [document.title, ...within(document.body).filter(isShown).flatMap(phrasesOf)]
      .map((phrase) => phrase.replace(/\s+/g, ' ').trim())
      .filter(Boolean);
  });

// The browser asks for English throughout, so only the page can choose the language.
test.use({ viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true });

/** What reads the same in every language: names, addresses, codes and units. */
const NAMES = [
  /\S+@\S+|going-going-gone|bh-shell|Mei|Peeters/g,
  ...SALEROOMS.map(({ address }) => address),
  /Instagram|Facebook|\bX\b|Pinterest|YouTube|WeChat|Cookies?|Menu|English|Français|Nederlands|Deutsch/g,
  /\b(GBP|EUR|USD|US|HK)\b/g,
  ...Object.values(BRANDS)
    .map(({ name }) => name)
    .reverse(),
  ...Object.values(BRANDS)
    .map(({ label }) => label)
    .reverse(),
  ...WORKS.map(({ maker }) => maker)
    .filter((maker) => maker.length === 2)
    .map(([name]) => name),
];
const withoutNames = (phrase) => NAMES.reduce((rest, name) => rest.replaceAll(name, ''), phrase);
const hasLatinWords = (phrase) => /[a-z]{2}/i.test(withoutNames(phrase));

/** Registers, bids, expires, logs in, resets the password and logs out. Gives every phrase met on the way. */
async function liveIn(locale, { page, context, demo }) {
  const texts = { ...PAINTED_TEXTS[locale], ...SCREEN_TEXTS[locale] };
  const email = `mei.${locale}@example.com`;
  const [dialog, header] = [page.getByRole('dialog'), page.locator('bh-header')];
  const field = (name) => page.locator(`bh-modal-host [name=${name}]`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const phrases = new Set();
  const read = async (awaited) => {
    await expect(awaited).toBeVisible();
    for (const phrase of await phrasesOn(page)) phrases.add(phrase);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  };
  const submit = async (values) => {
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
    await page.keyboard.press('Enter');
  };
  const choose = async (name) => {
    await header.getByRole('button', { name: texts.menu, exact: true }).click();
    await header.locator('[part=account] summary').click();
    await read(header.getByRole('link', { name }));
    await header.getByRole('link', { name }).click();
  };

  await context.clearCookies();
  await visit(page, `${demo.origin()}/${locale}/auction/27000/lot/1/`);
  await read(button(texts.consentReject));
  await button(texts.consentReject).click();

  await button(say(BIDDING.bid, locale)).click();
  await dialog.getByRole('button', { name: texts.register }).click();
  await read(field('phone'));
  await expect(field('password')).toHaveAccessibleDescription(/8/);
  await submit({ firstName: 'Mei', lastName: 'Peeters', email, phone: '+32 2 123 45 67', password: 'short' });
  await read(dialog.getByRole('alert').filter({ hasText: '8' }));
  await submit({ password: 'a long first one' });

  await read(field('amount'));
  await submit({ amount: '1' });
  await read(page.locator('.problem').filter({ hasText: /4\D?000/ }));

  const headers = { Authorization: `Bearer ${(await cookiesOf(context)).access.value}` };
  await demo.backend.app.request('/api/auth/logout/', { headers });
  await submit({ amount: '9 500' });
  await read(dialog.getByText(texts.sessionEnded));
  await submit({ email, password: 'not the one' });
  await read(dialog.getByText(texts.loginRejected));
  await submit({ password: 'a long first one' });
  await expect(field('amount')).toHaveValue('9 500');
  await button(say(BIDDING.confirm, locale)).click();
  await read(page.getByText(new RegExp(say(BIDDING.placed, locale).replace('{}', '.*9.?500.*'))));

  await choose(texts.account);
  await read(page.locator('#bids bh-price[amount="9500"]'));
  await expect(page.locator('#account')).toContainText('+32 2 123 45 67');
  await expect(page.locator('#followed li')).toHaveCount(0);
  await page.locator('.chat summary').click();
  await page.locator('.chat input').fill('?');
  await page.keyboard.press('Enter');
  await read(page.locator('.chat-log .theirs').nth(1));
  await page.locator('.chat summary').click();
  await choose(texts.logout);
  await expect(page).toHaveURL(locale === 'en' ? /:\d+\/(en\/)?$/ : `${demo.origin()}/${locale}/`);
  await read(page.locator('.hero-cover'));

  await header.getByRole('button', { name: texts.menu, exact: true }).click();
  await header.getByRole('link', { name: texts.login }).click();
  await button(texts.forgotPassword).click();
  await read(button(texts.resetSubmit));
  await submit({ email });
  await read(dialog.getByText(texts.resetSent));
  await page.goto(`${demo.origin()}/outbox/`);
  const letter = page.locator('article').first().locator('[lang]');
  for (const line of (await letter.allInnerTexts()).join('\n').split(/\n+/)) phrases.add(line);
  await letter.getByRole('link').click();
  await read(button(texts.resetCompleteSubmit));
  await submit({ password: 'a long second one' });
  await read(dialog.getByText(texts.resetDone));
  await submit({ email, password: 'a long second one' });
  await page.waitForURL((url) => !url.pathname.includes('login'));
  await expectState(page, { persona: 'logged-in', locale, modal: null });
  await choose(texts.logout);
  await expect(header.locator('[part=account] .login')).toBeAttached();
  await read(page.locator('.hero-cover'));
  await expectState(page, { persona: 'guest', locale });
  return [...phrases];
}

test('an account’s life in Dutch shares no phrase with the same life in English', async ({
  page,
  context,
  demo,
  logs,
}) => {
  test.slow();
  const english = await liveIn('en', { page, context, demo });
  const dutch = await liveIn('nl-be', { page, context, demo });
  expect(english.filter(hasLatinWords).length).toBeGreaterThan(100);
  expect(dutch.filter((phrase) => english.includes(phrase) && hasLatinWords(phrase))).toEqual([]);
  expect(logs).toEqual({ warnings: [], errors: [] });
});

for (const locale of ['zh-cn', 'zh-hk']) {
  test(`an account’s life in ${locale} has no Latin words but names`, async ({
    page,
    context,
    demo,
    logs,
  }) => {
    test.slow();
    const phrases = await liveIn(locale, { page, context, demo });
    expect(phrases.length).toBeGreaterThan(100);
    expect(phrases.filter(hasLatinWords)).toEqual([]);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}
