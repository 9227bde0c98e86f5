import { expect, stateOf, test } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';
import { setCookies, tokensFrom } from '../../journeys/support/visitor.js';

const LONG_PAGE = ALL_TAGS.replace('</main>', '<div style="height: 5000px"></div></main>');

/** A headless tab is always shown, so this one is told that it is hidden, and gets no frames, as a hidden one does. */
function withoutFrames(hiddenFromStart) {
  let hidden = hiddenFromStart;
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  window.requestAnimationFrame = () => 1;
  window.hide = () => {
    hidden = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

for (const [when, hiddenFromStart] of Object.entries({
  'opened in the background': true,
  'left at once': false,
})) {
  test(`a long page ${when} gets its footer, fonts, data layer, consent signal and user`, async ({
    page,
    context,
    site,
  }) => {
    await setCookies(context, await tokensFrom(site));
    await page.addInitScript(withoutFrames, hiddenFromStart);
    // After load, as a slow network delivers it: only then does the loader hold the footer back.
    const script = `addEventListener('load', () => document.head.append(Object.assign(document.createElement('script'), { src: '${site.loader}' })))`;
    site.serve({ html: `<!doctype html><script>${script}</script><body>${LONG_PAGE}` });
    await page.goto(site.origin());
    await expect.poll(() => page.evaluate(() => !!window.BhShell)).toBe(true);
    if (!hiddenFromStart) await page.evaluate(() => window.hide());

    await expect.poll(async () => (await stateOf(page)).user).not.toBeNull();
    const seen = await page.evaluate(() => ({
      footer: !!document.querySelector('bh-footer').shadowRoot?.querySelector('footer'),
      events: window.dataLayer.map(({ event }) => event),
    }));
    expect(seen).toEqual({
      footer: true,
      events: expect.arrayContaining(['shell_context', 'OneTrustGroupsUpdated']),
    });
    await expect(page.locator('bh-header .wordmark')).toHaveCSS('font-family', /^bh-wordmark,/);
  });
}
