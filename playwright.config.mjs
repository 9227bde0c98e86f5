import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/programs.mjs';

export default defineConfig({
  testDir: 'test/journeys',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1366, height: 800 },
    locale: 'en-GB',
    launchOptions: {
      executablePath: await findChromium(),
      // Every name is this machine, so a test can be any site and reach nothing else.
      args: [...CHROMIUM_ARGS, '--no-proxy-server', '--host-resolver-rules=MAP * 127.0.0.1'],
    },
  },
});
