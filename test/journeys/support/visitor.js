import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { expect, stateOf } from './fixtures.js';

export const RATES = '/api/geoip/v1/currency-rates/';
export const REGION = '/api/geoip/v1/region/';
export const SIGNUP = '/api/marketing/signup/';
export const REFRESH = '/api/token/refresh/';
export const USER = '/api/v2/client/token/';
export const FOLLOWED = '/api/account/followed-lots/';

export const setCookies = (context, cookies, domain = '.bh.localhost') =>
  context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, domain, path: '/' })));

/** The cookies of a visitor who granted these optional groups. */
export const decided = (...granted) => ({
  OptanonConsent: `groups=${encodeURIComponent(['C0001:1', ...['C0002', 'C0003', 'C0004'].map((group) => `${group}:${Number(granted.includes(group))}`)].join())}`,
  OptanonAlertBoxClosed: '2026-01-01T00:00:00.000Z',
});

export const inCurrency = (code) => ({
  currencyConfig: encodeURIComponent(
    JSON.stringify({ userRegionCurrency: 'GBP', userSelectedCurrency: code }),
  ),
});

export async function tokensFrom(site, account = SAMPLE_ACCOUNT) {
  const reply = await fetch(`${site.origin('127.0.0.1')}/api/token/`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(account),
  });
  return reply.json();
}

/** A token that the shell can read and no server accepts. */
export const unsignedToken = (claims) =>
  [{ alg: 'none' }, claims, 'x']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');

export const expectState = (page, expected) => expect.poll(() => stateOf(page)).toMatchObject(expected);

export async function logIn(page, { email, password } = SAMPLE_ACCOUNT) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email address').fill(email);
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

/** Records the details of these events in `window.heard`, from the start of each page. */
export const listenFor = (page, ...types) =>
  page.addInitScript((names) => {
    window.heard = [];
    for (const name of names)
      document.addEventListener(name, ({ detail }) => window.heard.push([name, detail]));
  }, types);

export const heard = (page) => page.evaluate(() => window.heard);

export async function tabTo(page, locator) {
  for (let presses = 0; presses < 150; presses++) {
    if (await locator.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${locator}`);
}

/** Settles once the shell has done what it does when the page is idle. */
export const warmed = (page) => expect(page.locator('link[rel=prefetch]').first()).toBeAttached();

/** How far the page's content has moved by itself so far, as Chromium scores it. */
export const layoutShift = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

/** Keeps the matching requests waiting until the function that it gives is called. */
export async function holdBack(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.fallback()));
  return release;
}

/** Leaves the page, does `meanwhile` on the next, and comes back to the very same document. */
export async function leaveAndComeBack(page, meanwhile) {
  await page.evaluate(() => {
    window.isFirst = true;
    location.assign('/elsewhere/');
  });
  await page.waitForURL('**/elsewhere/');
  await meanwhile?.();
  await page.goBack({ waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => window.isFirst).catch(() => false)).toBe(true);
}
