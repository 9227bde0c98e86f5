// The oldest Firefox that we support. Its main jobs are in engines.spec.js.
import { expect } from '../journeys/support/fixtures.js';
import { build, pinnedPage } from '../journeys/support/built.js';
import { ALL_TAGS } from '../journeys/support/site.js';
import { KEYS, launchOldFirefox } from '../webdriver/browser.js';
import { skipWithout, test } from '../webdriver/fixtures.js';
import { visitorIn } from '../webdriver/visitor.js';

skipWithout('oldFirefox');

const GATED = '<script type="text/plain" class="optanon-category-C0002">window.measured = true</script>';

test('in Firefox 133, chunks that answered 503 are fetched again', async ({ oldFirefox, site }) => {
  const { click, reach } = visitorIn(oldFirefox);
  const { cdn, hashes, serve } = build(site, {});
  for (const name of Object.keys(hashes).filter((each) => each.startsWith('chunks/')))
    site.handle(`/shell/${name}`, (c) => (serve(name), c.text('Unavailable', 503)));
  site.serve({ html: `<!doctype html><script src="${cdn}/bh-shell.js" async></script>${ALL_TAGS}${GATED}` });
  await oldFirefox.goto(site.origin());
  expect(await oldFirefox.evaluate(() => navigator.userAgent)).toContain('Firefox/133.');
  await click('button', 'Accept all');
  await expect.poll(() => oldFirefox.evaluate(() => window.measured)).toBe(true);
  await click('header [part=currency]');
  await reach('dialog label', 'HKD');
});

test('in Firefox 133, React still works after it has drawn on the way out of a page', async ({
  oldFirefox,
  site,
}) => {
  const { reach, type } = visitorIn(oldFirefox);
  site.serve({ body: '<bh-modal-host></bh-modal-host>' });
  // Firefox does not always keep a page, and only one that it kept shows anything here.
  await expect(async () => {
    await oldFirefox.goto(site.origin());
    await oldFirefox.evaluate(() => {
      window.BhShell.openModal('CREATE_ACCOUNT');
      addEventListener('pagehide', () => window.BhShell.openModal('LOGIN'));
      window.isKept = true;
    });
    await type('dialog [name=firstName]', 'Bo');
    await oldFirefox.goto(`${site.origin()}/elsewhere/`);
    await oldFirefox.back();
    expect(await oldFirefox.evaluate(() => window.isKept)).toBe(true);
  }).toPass();
  await type('dialog [name=email]', 'nobody@example.com');
  await type('dialog [name=password]', `wrong${KEYS.enter}`);
  await reach('dialog [role=alert]', 'incorrect');
});

test('in Firefox 133, the recipe for a policy of hashes works', async ({ oldFirefox, site }) => {
  const { click, reach } = visitorIn(oldFirefox);
  site.serve(pinnedPage(build(site, {})));
  await oldFirefox.goto(site.origin());
  await click('header [part=currency]');
  await reach('dialog label', 'HKD');
});

test('a browser without light-dark() gets a theme’s light colours, from a server and from the script', async ({
  site,
}) => {
  const theme = { ink: 'light-dark(rgb(1, 2, 3), #fff)' };
  const { cdn, read } = build(site, { brands: { main: { theme } } });
  const firefox = await launchOldFirefox({ 'layout.css.light-dark.enabled': false });
  try {
    for (const html of [
      read('html/main/en/header.html'),
      `<bh-header></bh-header><script src="${cdn}/bh-shell.js"></script>`,
    ]) {
      site.serve({ html: `<!doctype html><html style="color-scheme: dark">${html}` });
      await firefox.goto(site.origin());
      const look = (header) => [
        CSS.supports('color', 'light-dark(red, red)'),
        getComputedStyle(header).color,
      ];
      expect(await firefox.evaluate(look, await visitorIn(firefox).reach('header'))).toEqual([
        false,
        'rgb(1, 2, 3)',
      ]);
    }
  } finally {
    await firefox.close();
  }
});
