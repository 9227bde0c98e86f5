import { expect } from 'chai';
import { until } from '#kit';
import { openPage } from './support/page.js';

const PAGE = '<bh-header></bh-header><main style="height: 300vh">Page</main>';
const isLocked = (page) => page.body.style.overflowY === 'hidden';

it('an icon shows on a panel’s tab, on a column’s heading and on a button', async () => {
  const icon = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg"/%3E';
  const config = {
    navigation: [{ label: 'Buy', icon, children: ['upcoming'] }],
    footer: [{ label: 'Legal', icon, children: [{ link: 'cookieSettings', icon }] }],
  };
  const { reach } = await openPage('<bh-header></bh-header><bh-footer></bh-footer>', { config });
  for (const selector of ['nav summary img', 'footer h2 img', 'footer button img'])
    expect((await reach(selector)).src).to.equal(icon);
});

describe('the language menu', () => {
  it('lists five languages for the current path', async () => {
    const { find } = await openPage(PAGE);
    find('summary').click();
    const paths = [...find('details[open]').querySelectorAll('a')].map(({ pathname }) => pathname);
    expect(paths).to.deep.equal(['/en/host/', '/fr/host/', '/nl-be/host/', '/zh-cn/host/', '/zh-hk/host/']);
  });

  for (const [how, close] of Object.entries({
    'its button': ({ find }) => find('summary').click(),
    'Escape, also where a click has left the focus on the body': ({ page }) =>
      page.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true })),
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
});

describe('the mobile menu', () => {
  it('closes its lists too when the browser closes it', async () => {
    const { find } = await openPage(PAGE, { width: 375 });
    find('.toggle').click();
    find('summary').click();
    find('summary').focus();
    find('#menu').hidePopover();
    expect(find('details').open).to.equal(false);
  });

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
      await until(() => !page.body.hasAttribute('style'), 'the page to scroll again');
    });
  }

  it('brings a list that opens at its foot into view', async () => {
    const { page, frame, find } = await openPage(PAGE, { width: 320 });
    frame.height = 568;
    await until(() => page.defaultView.innerHeight === 568, 'the new height');
    find('.toggle').click();
    await new Promise(page.defaultView.requestAnimationFrame);
    find('.dropdown summary').scrollIntoView({ block: 'end' });
    find('.dropdown summary').click();
    await until(() => find('[hreflang=zh-HK]').getBoundingClientRect().bottom <= 569, 'the last language');
  });

  it('gets the focus back from a modal that was opened in it', async () => {
    const { find, reach, gone, tag } = await openPage(PAGE, { width: 375 });
    find('.toggle').click();
    find('[part=currency]').focus();
    find('[part=currency]').click();
    (await reach('dialog:modal .close')).click();
    await gone('dialog');
    expect(tag('bh-header').shadowRoot.activeElement).to.equal(find('.toggle'));
  });
});
