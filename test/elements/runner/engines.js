import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, findChromium, findFirefox, findWebKit } from '../../../scripts/programs.mjs';
import { WEBKIT_MISSING } from '../../webdriver/drivers.js';
import { webKitLauncher } from './webkit-launcher.js';

// Neither of these two resolves any name or uses a proxy, so each reaches the test server alone.
const chromiumLauncher = (executablePath) =>
  chromeLauncher({
    launchOptions: {
      executablePath,
      args: [
        ...CHROMIUM_ARGS,
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  });

const firefoxLauncher = (executablePath) =>
  chromeLauncher({
    launchOptions: {
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: { 'network.dns.disabled': true, 'network.trr.mode': 5, 'network.proxy.type': 0 },
    },
    createBrowserContext: ({ browser }) => browser.defaultBrowserContext(),
  });

const ENGINES = {
  chromium: {
    name: 'Chromium',
    find: findChromium,
    launcher: chromiumLauncher,
    missing: 'Chromium is missing. Install it, or set CHROME_PATH.',
  },
  firefox: {
    name: 'Firefox',
    find: findFirefox,
    launcher: firefoxLauncher,
    missing: 'Firefox is missing. Install it, or set FIREFOX_PATH.',
  },
  webkit: { name: 'WebKit', find: findWebKit, launcher: webKitLauncher, missing: WEBKIT_MISSING },
};

/** Launchers for a comma list of engines, or for `all`. One that is missing fails on CI, or if it was named. */
export async function chooseEngines(list) {
  const named = list === 'all' ? undefined : list.toLowerCase().match(/[^\s,]+/g);
  const launchers = [];
  for (const key of new Set(named ?? Object.keys(ENGINES))) {
    if (!Object.hasOwn(ENGINES, key)) {
      throw new Error(`ENGINES names "${key}". Choose from ${Object.keys(ENGINES).join(', ')}.`);
    }
    const { name, find, launcher, missing } = ENGINES[key];
    const program = await find();
    if (program) launchers.push(Object.assign(launcher(program), { name }));
    else if (named || process.env.CI) throw new Error(missing);
    else console.warn(`${missing} The element tests run without it.`);
  }
  return launchers;
}
