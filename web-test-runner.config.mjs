// ENGINES=firefox,webkit or ENGINES=all chooses the engines, and GREP=login the tests whose file or title holds a word.
import { build } from 'vite';
import { setTextSize, shareMeasurements, tellSettings } from './test/elements/runner/commands.js';
import { chooseEngines } from './test/elements/runner/engines.js';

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

const browsers = await chooseEngines(process.env.ENGINES || 'chromium');
const [chromium, others] = [true, false].map((wanted) =>
  browsers.filter(({ name }) => (name === 'Chromium') === wanted),
);

// Engines agree on what axe sees, once they agree on sizes. With Chromium alone there are no sizes to compare.
const SIZES = 'test/elements/sizes.test.js';
const AXE = 'test/elements/accessibility.test.js';
// Only Chromium lets a test set the browser's text size.
const REFLOW = 'test/elements/reflow.test.js';
const groups = others.length
  ? [
      { name: 'sizes', files: SIZES, browsers },
      {
        name: 'behaviour',
        files: ['test/elements/*.test.js', `!${SIZES}`, `!${AXE}`, `!${REFLOW}`],
        browsers: others,
      },
    ]
  : [{ name: 'chromium', files: ['test/elements/*.test.js', `!${SIZES}`], browsers: chromium }];

/** Any address that names no file is an empty page, for the tests' frames and the shell's prefetches. */
function emptyPages(context, next) {
  if (context.path === '/' || !context.path.endsWith('/')) return next();
  context.body = '<!doctype html><html lang="en"><title>Host</title><body></body></html>';
}

export default {
  groups,
  hostname: '127.0.0.1',
  nodeResolve: true,
  plugins: [
    { name: 'kit', resolveImport: ({ source }) => (source === '#kit' ? `/${KIT}/kit.js` : undefined) },
    tellSettings({ engineCount: browsers.length, grep: process.env.GREP }),
    shareMeasurements(),
    setTextSize(),
  ],
  middleware: [emptyPages],
  browsers,
  // A tab in the background has no focus and no animation frames.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: {
    config: {
      timeout: 10_000,
      forbidOnly: !!process.env.CI,
    },
  },
  // The tests watch the console themselves.
  filterBrowserLogs: ({ type }) => type === 'error',
};
