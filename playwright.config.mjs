import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium, findHeadlessShell } from './scripts/programs.mjs';

const DISABLED_FEATURES = [
  // Chromium starts these for each test's window, which nearly doubles its cost.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Users' browsers remember a failed import() until the page is left.
  'ModuleMapDoNotCacheFailedFetch',
  // This flag replaces Playwright's own, so it repeats those that call out, or that change how a page loads.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning',
];

const launchOptions = (executablePath) => ({
  executablePath,
  // For users, Back restores a page whole. Playwright turns that off, and the headless shell has to be asked for it.
  ignoreDefaultArgs: ['--disable-back-forward-cache'],
  args: [
    ...CHROMIUM_ARGS,
    '--enable-bfcache',
    `--disable-features=${DISABLED_FEATURES}`,
    // Without this, the headless shell sets text wider than the whole browser does.
    '--font-render-hinting=none',
    // Every name is this machine, so a test can be any site and reach nothing else.
    '--no-proxy-server',
    '--host-resolver-rules=MAP * 127.0.0.1',
  ],
});

const chromium = await findChromium();

export default defineConfig({
  testMatch: '*.spec.js',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A journey spends part of its time waiting for its page, so three keep two cores busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  projects: [
    {
      name: 'journeys',
      testDir: 'test/journeys',
      grepInvert: /@extended/,
      use: { launchOptions: launchOptions(findHeadlessShell() ?? chromium) },
    },
    // One worker, so that the package is packed and installed once.
    { name: 'package', testDir: 'test/package', fullyParallel: false, workers: 1, timeout: 240_000 },
    { name: 'extended', testDir: 'test', testIgnore: 'package/**', grep: /@extended|extended\// },
  ],
  use: {
    viewport: { width: 1366, height: 800 },
    locale: 'en-GB',
    launchOptions: launchOptions(chromium),
  },
});
