import { setTimeout as sleep } from 'node:timers/promises';
import { showInFrame } from './browser.js';

const PATIENCE = 20_000;

/** Runs in a page: the first visible match that holds the text, in the document or a shadow root. */
function findVisible(selector, text) {
  const roots = [document, ...[...document.querySelectorAll('*')].map(({ shadowRoot }) => shadowRoot)];
  return roots
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .find((element) => element.checkVisibility() && element.textContent.includes(text));
}

/** What a visitor does in a WebDriver window, with real input. Each step waits for its target. */
export function visitorIn(browser) {
  const find = (selector, text = '') => browser.evaluate(findVisible, selector, text);
  async function reach(selector, text = '') {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
      const element = await find(selector, text);
      if (element) return element;
    }
    throw new Error(`Waited in vain for ${selector} ${text}`);
  }
  return {
    find,
    reach,
    click: async (selector, text) => browser.click(await reach(selector, text)),
    type: async (selector, text) => browser.type(await reach(selector), text),
    /** Opens a page in a frame of this size. The page around it has its origin, so cookies are first-party. */
    async open(url, { width, height }) {
      await browser.goto(new URL('/robots.txt', url).href);
      // WebKitGTK blacks out the top of a screenshot unless the frame is as tall as the viewport.
      const toolbar = await browser.evaluate(() => outerHeight - innerHeight);
      await browser.resize(Math.max(width, 500), height + toolbar);
      await browser.enter(await browser.evaluate(showInFrame, url, width, height));
    },
    async screenshot() {
      await browser.enter(null);
      const frame = await reach('iframe');
      const png = await browser.screenshot(frame);
      await browser.enter(frame);
      return png;
    },
  };
}
