import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'vite';
import { CHROMIUM_ARGS, findChromium, findFirefox } from './scripts/programs.mjs';

// React is CommonJS and the examples are TypeScript. React's development build also reports mismatches.
const KIT = 'node_modules/.cache/element-kit';
await build({
  configFile: false,
  logLevel: 'error',
  base: './',
  define: { 'process.env.NODE_ENV': '"development"' },
  build: {
    outDir: KIT,
    minify: false,
    modulePreload: false,
    rolldownOptions: {
      input: 'test/elements/support/kit.js',
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: 'kit.js' },
    },
  },
});

// Neither browser resolves any name or uses a proxy, so each reaches the test server alone.
const chromium = chromeLauncher({
  launchOptions: {
    executablePath: await findChromium(),
    args: [...CHROMIUM_ARGS, '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  },
});

function firefox() {
  const executablePath = findFirefox();
  if (!executablePath) {
    if (process.env.CI) throw new Error('Firefox is missing. Install it, or set FIREFOX_PATH.');
    console.warn('Firefox is missing, so the element tests run in Chromium only.');
    return [];
  }
  const launcher = chromeLauncher({
    launchOptions: {
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: { 'network.dns.disabled': true, 'network.trr.mode': 5, 'network.proxy.type': 0 },
    },
    createBrowserContext: ({ browser }) => browser.defaultBrowserContext(),
  });
  return [Object.assign(launcher, { name: 'Firefox' })];
}

/** Any address that names no file is an empty page, for the tests' frames and the shell's prefetches. */
function emptyPages(context, next) {
  if (context.path === '/' || !context.path.endsWith('/')) return next();
  context.body = '<!doctype html><html lang="en"><title>Host</title><body></body></html>';
}

export default {
  files: 'test/elements/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: true,
  plugins: [
    { name: 'kit', resolveImport: ({ source }) => (source === '#kit' ? `/${KIT}/kit.js` : undefined) },
  ],
  middleware: [emptyPages],
  browsers: [chromium, ...firefox()],
  // A tab in the background has no focus and no animation frames.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 90_000, forbidOnly: !!process.env.CI } },
  // The tests watch the console themselves.
  filterBrowserLogs: ({ type }) => type === 'error',
};
