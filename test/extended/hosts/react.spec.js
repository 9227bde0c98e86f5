import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { resolveVisit, snapshotOf } from '../../../dist/module/server/index.js';
import { expect, test } from '../../journeys/support/fixtures.js';
import { inCurrency, setCookies, tokensFrom } from '../../journeys/support/visitor.js';
import { App } from './react-app.js';
import { link } from './visitor.js';

const ENTRY = `
  import { createElement, StrictMode } from 'react';
  import { hydrateRoot } from 'react-dom/client';
  import { App } from './react-app.js';
  hydrateRoot(document.getElementById('root'), createElement(StrictMode, null, createElement(App, window.props)));`;

let script;
test.beforeAll(async () => {
  // React's development build, which warns of every mismatch.
  const stdin = { contents: ENTRY, resolveDir: 'test/extended/hosts' };
  script = (await build({ stdin, bundle: true, format: 'esm', write: false })).outputFiles[0].text;
});

const PROVIDERS = {
  'no provider': { provider: () => undefined, served: 'guest in null' },
  'a config': { provider: () => ({}), served: 'guest in null' },
  'a snapshot': { provider: (visit) => ({ snapshot: snapshotOf(visit) }), served: 'logged-in in USD' },
};

for (const [name, { provider, served }] of Object.entries(PROVIDERS)) {
  test(`a server-rendered app with ${name} hydrates for a returning visitor`, async ({
    page,
    context,
    site,
    logs,
  }) => {
    page.on('console', (message) => message.type() === 'error' && logs.errors.push(message.text()));
    const cookies = { ...(await tokensFrom(site)), ...inCurrency('USD') };
    await setCookies(context, cookies);
    const Cookie = Object.entries(cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const props = {
      provider: provider(resolveVisit(new Request(site.origin(), { headers: { Cookie } }), {})),
    };
    site.handle('/dist/module/app.js', (c) => c.body(script, 200, { 'Content-Type': 'text/javascript' }));
    site.serve({
      html: `<!doctype html><html lang="en"><link rel="icon" href="data:,">
        <div id="root">${renderToString(createElement(App, props))}</div>
        <script>props = ${JSON.stringify(props)}; servedLink = document.querySelector('bh-header').shadowRoot.querySelector('nav a')</script>
        <script type="module" src="/dist/module/app.js"></script>`,
    });

    await page.goto(site.origin());
    await expect(page.locator('#early')).toHaveText('logged-in in USD');
    await expect(page.getByText('Our logo')).toBeVisible();
    await expect(page.locator('bh-price')).toContainText('approx. US$');
    await page.waitForFunction(() => window.hydrateLatePart);
    await page.evaluate(() => window.BhShell.setCurrency('EUR'));
    await expect(page.locator('#late')).toHaveText(served);
    await page.evaluate(() => window.hydrateLatePart());
    await expect(page.locator('#late')).toHaveText('logged-in in EUR');

    if (props.provider) {
      await expect(link(page, 'Journal')).toBeVisible();
      const closed = page.locator('bh-header').getByText('Temporarily unavailable');
      await expect(closed).toBeVisible();
      await page.getByRole('button', { name: 'Rename' }).click();
      for (const name of ['Essays', 'Sell']) await expect(link(page, name)).toBeVisible();
      await expect(closed).toHaveCount(0);
    }
    await page.evaluate(() => window.BhShell.openModal('BID_NOW'));
    await page.locator('input[slot=bid-now]').press('5');
    expect(await page.evaluate(() => window.lastKey)).toBe('5');
    expect(await page.evaluate(() => window.servedLink.isConnected)).toBe(true);
    expect(logs).toEqual({ warnings: [], errors: [] });
  });
}
