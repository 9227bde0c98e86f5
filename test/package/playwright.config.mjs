import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config.mjs';

// One worker, so that the package is packed and installed once.
export default defineConfig({
  ...journeys,
  testDir: '.',
  outputDir: '../../test-results/package',
  fullyParallel: false,
  workers: 1,
  timeout: 240_000,
});
