import { puppeteerCore } from '@web/test-runner-chrome';
import { findFirefox, findWebKit } from '../../../scripts/programs.mjs';
import { KEYS, launchWebKit } from '../../webdriver/browser.js';
import { visitorIn } from '../../webdriver/visitor.js';
import { EXTENDED } from './fixtures.js';

const focused = () => document.activeElement.shadowRoot?.activeElement ?? document.activeElement;

/** Each gives a window that takes real key presses. */
export const KEYBOARDS = {
  Chromium: {
    details: {},
    find: () => true,
    launch: (page) => ({
      open: (url, size) => page.setViewportSize(size).then(() => page.goto(url)),
      evaluate: (work) => page.evaluate(work),
      press: (key) => page.keyboard.press(key),
      close: () => undefined,
    }),
  },
  Firefox: {
    details: EXTENDED,
    find: findFirefox,
    async launch() {
      const browser = await puppeteerCore.launch({
        browser: 'firefox',
        executablePath: await findFirefox(),
        extraPrefsFirefox: { 'network.dns.disabled': true, 'network.trr.mode': 5, 'network.proxy.type': 0 },
      });
      const page = await browser.newPage();
      return {
        open: (url, size) => page.setViewport(size).then(() => page.goto(url)),
        evaluate: (work) => page.evaluate(work),
        press: (key) => page.keyboard.press(key),
        close: () => browser.close(),
      };
    },
  },
  WebKit: {
    details: EXTENDED,
    find: findWebKit,
    async launch() {
      const browser = await launchWebKit();
      return {
        open: visitorIn(browser).open,
        evaluate: browser.evaluate,
        press: async (key) => browser.type(await browser.evaluate(focused), KEYS[key.toLowerCase()] ?? key),
        close: browser.close,
      };
    },
  },
};
