import { findOldFirefox, findWebKit } from '../../scripts/programs.mjs';
import { test as base } from '../journeys/support/fixtures.js';
import { launchOldFirefox, launchWebKit } from './browser.js';
import { OLD_FIREFOX_MISSING, WEBKIT_MISSING } from './drivers.js';

export const ENGINES = {
  webKit: { name: 'WebKit', find: findWebKit, launch: launchWebKit, missing: WEBKIT_MISSING },
  oldFirefox: {
    name: 'Firefox 133',
    find: findOldFirefox,
    launch: launchOldFirefox,
    missing: OLD_FIREFOX_MISSING,
  },
};

const windowOf =
  (launch) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const browser = await launch();
    await use(browser);
    await browser.close();
  };

export const test = base.extend({
  webKit: windowOf(launchWebKit),
  oldFirefox: windowOf(launchOldFirefox),
  /** For a test that runs in several. It names one of ENGINES. */
  engine: ['webKit', { option: true }],
  window: ({ engine }, use) => windowOf(ENGINES[engine].launch)({}, use),
});

/** Off CI, the tests of a missing browser are skipped. */
export const skipWithout = (engine) =>
  test.skip(!ENGINES[engine].find() && !process.env.CI, ENGINES[engine].missing);
