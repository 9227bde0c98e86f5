import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import { decided, setCookies } from '../support/visitor.js';
import { button, signalled } from './support.js';

const inlined = () =>
  `<script>${readFileSync('dist/consent-default.js', 'utf8')}</script><script>early = [...dataLayer[0]]</script>`;
const commands = (page) =>
  page.evaluate(() => window.dataLayer.filter((entry) => entry[0] === 'consent').map((entry) => [...entry]));
const granted = (signals) => Object.keys(signals).filter((signal) => signals[signal] === 'granted');

const ALL = decided('C0002', 'C0003', 'C0004');
const revised = { ...ALL, OptanonConsent: `${ALL.OptanonConsent}&bhRevision=1` };

// The unit tests hold its rule to the shell's for each kind of cookie.
for (const [name, cookies, count] of [
  ['a first visit', {}, 1],
  ['a stored choice', decided('C0002'), 2],
]) {
  test(`consent-default.js gives the one default at once, and the shell agrees: ${name}`, async ({
    page,
    context,
    open,
  }) => {
    await setCookies(context, cookies);
    await open({ head: inlined() });
    await signalled(page);
    const early = await page.evaluate(() => window.early);
    expect(granted(early[2])).toHaveLength(count);
    const update = count > 1 ? [['consent', 'update', early[2]]] : [];
    expect(await commands(page)).toEqual([['consent', 'default', early[2]], ...update]);
  });
}

test('consent-default.js denies everything where the config with the revision comes after it', async ({
  page,
  context,
  open,
}) => {
  await setCookies(context, revised);
  await open({ head: inlined(), config: { consent: { revision: 1 } } });
  await signalled(page);
  expect(await commands(page)).toMatchObject([
    ['consent', 'default', { analytics_storage: 'denied', wait_for_update: 500 }],
    ['consent', 'update', { analytics_storage: 'granted' }],
  ]);
});

test('the loader gives the default to a tag that starts before the page is parsed, and trusts no choice until then', async ({
  page,
  context,
  site,
  open,
}) => {
  await setCookies(context, ALL);
  const early = `<script src="${site.loader}"></script><bh-consent></bh-consent><script>early = dataLayer.length</script>`;
  await open({
    body: `${early}<script type="application/json" data-bh-config>{"consent":{"revision":1}}</script>`,
  });
  await signalled(page);
  expect(await page.evaluate(() => window.early)).toBe(1);
  expect(await commands(page)).toMatchObject([['consent', 'default', { analytics_storage: 'denied' }]]);
});

test('Google’s update comes before all else that tells of a choice, made here or in another tab', async ({
  page,
  context,
  open,
}) => {
  await open();
  await signalled(page);
  await page.evaluate(() => {
    // A subscriber also hears of other things, such as the currency, which may come late.
    let known = JSON.stringify(window.BhShell.getState().consent);
    window.BhShell.subscribe(({ consent }) => {
      if (JSON.stringify(consent) !== known) window.dataLayer.push({ event: 'subscriber' });
      known = JSON.stringify(consent);
    });
    document.addEventListener('bh-consent-change', () => window.dataLayer.push({ event: 'listener' }));
  });
  async function expectUpdateFirst(choose) {
    await page.evaluate(() => (window.dataLayer.length = 0));
    await choose();
    const names = () => page.evaluate(() => window.dataLayer.map((entry) => entry.event ?? entry[1]));
    await expect
      .poll(names)
      .toEqual(expect.arrayContaining(['OneTrustGroupsUpdated', 'subscriber', 'listener']));
    expect((await names())[0]).toBe('update');
  }
  await expectUpdateFirst(() => button(page, 'Accept all').click());
  await button(page, 'Cookie settings').click();
  await expectUpdateFirst(() => button(page, 'Reject all').click());
  await expectUpdateFirst(() => setCookies(context, decided('C0003')));
});

test('a stored choice and a refusal reach Google with no chunk', async ({ page, context, open }) => {
  await page.route('**/chunks/**', (route) => route.abort());
  await setCookies(context, ALL);
  await open();
  await expect.poll(() => commands(page)).toHaveLength(2);
  await page.evaluate(() => window.BhShell.setConsent([]));
  expect((await commands(page)).map(([, kind, signals]) => [kind, granted(signals).length])).toEqual([
    ['default', 1],
    ['update', 7],
    ['update', 1],
  ]);
});
