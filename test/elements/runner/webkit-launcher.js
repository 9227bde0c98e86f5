import { launchWebKit, showInFrame } from '../../webdriver/browser.js';

/** Runs each test file in a frame, which the tests can make as narrow as a phone. */
export function webKitLauncher() {
  let browser;
  let activeSession;
  return {
    name: 'WebKit',
    type: 'webkitgtk',
    async startSession(id, url) {
      activeSession = id;
      if (!browser) {
        browser = await launchWebKit();
        await browser.resize(1400, 1050);
      }
      await browser.goto(new URL('/frame/', url).href);
      await browser.evaluate(showInFrame, url, 800, 600);
    },
    isActive: (id) => id === activeSession,
    getBrowserUrl: () => browser.evaluate(() => frames[0].location.href),
    async stopSession() {
      activeSession = undefined;
      await browser?.goto('about:blank');
      return {};
    },
    async stop() {
      await browser?.close();
      browser = undefined;
    },
    startDebugSession: () => Promise.reject(new Error('WebKit runs on a virtual display, with no debugger.')),
  };
}
