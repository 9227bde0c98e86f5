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

for (const [cookies, analytics_storage] of [
  [{}, 'denied'],
  [decided('C0002'), 'granted'],
]) {
  test(`the loader gives the default, ${analytics_storage}, to a tag that starts before the page is parsed`, async ({
    page,
    context,
    site,
    open,
  }) => {
    await setCookies(context, cookies);
    await open({
      body: `<script src="${site.loader}"></script><bh-consent></bh-consent><script>early = [...dataLayer[0]]</script>`,
    });
    await signalled(page);
    expect(await page.evaluate(() => window.early)).toMatchObject([
      'consent',
      'default',
      { analytics_storage },
    ]);
    expect((await commands(page)).filter(([, kind]) => kind === 'default')).toHaveLength(1);
  });
}

test('Google’s update comes before all else that tells of a choice, made here or in another tab', async ({
  page,
  context,
  open,
}) => {
  await open();
  await signalled(page);
  await page.evaluate(() => {
    window.BhShell.subscribe(({ consent }) => window.dataLayer.push({ event: 'subscriber', consent }));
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

test('a refusal reaches Google with no chunk', async ({ page, context, open }) => {
  await page.route('**/chunks/**', (route) => route.abort());
  await setCookies(context, ALL);
  await open();
  await page.evaluate(() => window.BhShell.setConsent([]));
  expect((await commands(page)).map(([, kind, signals]) => [kind, granted(signals).length])).toEqual([
    ['default', 7],
    ['update', 1],
  ]);
});
