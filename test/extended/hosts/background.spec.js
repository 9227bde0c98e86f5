import { expect, stateOf, test } from '../../journeys/support/fixtures.js';
import { ALL_TAGS } from '../../journeys/support/site.js';
import { setCookies, tokensFrom } from '../../journeys/support/visitor.js';

/** A headless tab is always shown, so this one is denied its frames. */
function withoutFrames(hidden) {
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  window.requestAnimationFrame = () => 1;
}

for (const [when, hiddenFromStart] of Object.entries({
  'opened in the background': true,
  'in a frame that is out of sight': false,
})) {
  test(`a page ${when} gets its footer, fonts, data layer, consent signal and user`, async ({
    page,
    context,
    site,
  }) => {
    await setCookies(context, await tokensFrom(site));
    await page.addInitScript(withoutFrames, hiddenFromStart);
    // After load, as a slow network delivers it: only then does the loader hold the footer back.
    const script = `addEventListener('load', () => document.head.append(Object.assign(document.createElement('script'), { src: '${site.loader}' })))`;
    site.serve({ html: `<!doctype html><script>${script}</script><body>${ALL_TAGS}` });
    await page.goto(site.origin());
    await expect.poll(() => page.evaluate(() => !!window.BhShell)).toBe(true);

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
