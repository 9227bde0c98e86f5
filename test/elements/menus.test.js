import { expect } from 'chai';
import { until } from '#kit';
import { openPage } from './support/page.js';

const PAGE = '<bh-header></bh-header><main style="height: 300vh">Page</main>';
const isLocked = (page) => page.body.style.overflowY === 'hidden';

describe('the language menu', () => {
  it('lists five languages for the current path', async () => {
    const { find } = await openPage(PAGE);
    find('summary').click();
    const paths = [...find('details[open]').querySelectorAll('a')].map(({ pathname }) => pathname);
    expect(paths).to.deep.equal(['/en/host/', '/fr/host/', '/nl-be/host/', '/zh-cn/host/', '/zh-hk/host/']);
  });

  for (const [how, close] of Object.entries({
    'its button': ({ find }) => find('summary').click(),
    Escape: ({ find }) =>
      find('summary').dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true })),
    'a press outside': ({ tag }) =>
      tag('main').dispatchEvent(new PointerEvent('pointerdown', { bubbles: true })),
  })) {
    it(`closes by ${how}`, async () => {
      const opened = await openPage(PAGE);
      opened.find('summary').click();
      expect(opened.find('details').open).to.equal(true);
      close(opened);
      expect(opened.find('details').open).to.equal(false);
    });
  }

  it('is missing in a brand that has none', async () => {
    const { find } = await openPage('<bh-header brand="cars"></bh-header>');
    expect([!!find('nav'), !!find('details')]).to.deep.equal([true, false]);
  });
});

describe('the mobile menu', () => {
  for (const [how, close] of Object.entries({
    'its button': ({ find }) => find('.toggle').click(),
    'a resize': ({ frame }) => (frame.width = 600),
    'a route change': ({ frame }) => frame.contentWindow.history.pushState(null, '', '/stories/'),
  })) {
    it(`scrolls to the top, locks the page, and lets go on ${how}`, async () => {
      const opened = await openPage(PAGE, { width: 375 });
      const { page, find, gone } = opened;
      page.defaultView.scrollTo(0, 40);
      expect(find('nav').checkVisibility()).to.equal(false);
      find('.toggle').click();
      expect([find('nav').checkVisibility(), isLocked(page), page.defaultView.scrollY]).to.deep.equal([
        true,
        true,
        0,
      ]);
      close(opened);
      await gone('.menu:popover-open');
      await until(() => !isLocked(page), 'the page to scroll again');
    });
  }
});
