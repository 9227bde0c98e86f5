import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import { decided, setCookies } from '../support/visitor.js';
import { signalled } from './support.js';

const inlined = () =>
  `<script>${readFileSync('dist/consent-default.js', 'utf8')}</script><script>early = [...dataLayer[0]]</script>`;
const configScript = (config) =>
  `<script type="application/json" data-bh-config>${JSON.stringify(config)}</script>`;
const commands = (page) =>
  page.evaluate(() => window.dataLayer.filter((entry) => entry[0] === 'consent').map((entry) => [...entry]));
const granted = (signals) => Object.keys(signals).filter((signal) => signals[signal] === 'granted');

const ALL = decided('C0002', 'C0003', 'C0004');
const revised = { ...ALL, OptanonConsent: `${ALL.OptanonConsent}&bhRevision=1` };
const renamed = { choice: ALL.OptanonConsent, OptanonAlertBoxClosed: ALL.OptanonAlertBoxClosed };

for (const [name, { cookies = {}, config = {}, gpc, count }] of Object.entries({
  'a first visit': { count: 1 },
  'a stored choice': { cookies: decided('C0002'), count: 2 },
  'groups without a decision': { cookies: { OptanonConsent: ALL.OptanonConsent }, count: 1 },
  'Global Privacy Control': { cookies: ALL, gpc: true, count: 4 },
  'the same revision': { cookies: revised, config: { consent: { revision: 1 } }, count: 7 },
  'a new revision': { cookies: revised, config: { consent: { revision: 2 } }, count: 1 },
  'a renamed cookie': {
    cookies: renamed,
    config: { cookies: { names: { OptanonConsent: 'choice' } } },
    count: 7,
  },
})) {
  test(`consent-default.js gives the one default at once, and the shell agrees: ${name}`, async ({
    page,
    context,
    open,
  }) => {
    await setCookies(context, cookies);
    if (gpc)
      await page.addInitScript(() =>
        Object.defineProperty(navigator, 'globalPrivacyControl', { value: true }),
      );
    await open({ head: configScript(config) + inlined() });
    await signalled(page);
    const early = await page.evaluate(() => window.early);
    expect(granted(early[2])).toHaveLength(count);
    const update = count > 1 ? [['consent', 'update', early[2]]] : [];
    expect(await commands(page)).toEqual([['consent', 'default', early[2]], ...update]);
  });
}

test('consent-default.js grants nothing on a revision that it cannot check', async ({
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
