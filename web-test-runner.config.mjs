// ENGINES=chromium,webkit chooses engines, and EXAMPLES=login,bh-consent the examples whose tag or name holds a word.
import { build } from 'vite';
import { shareMeasurements, tellSettings } from './test/elements/runner/commands.js';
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

const browsers = await chooseEngines(process.env.ENGINES);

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
    tellSettings({ engineCount: browsers.length, examples: process.env.EXAMPLES }),
    shareMeasurements(),
  ],
  middleware: [emptyPages],
  browsers,
  // A tab in the background has no focus and no animation frames.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 90_000, forbidOnly: !!process.env.CI } },
  // The tests watch the console themselves.
  filterBrowserLogs: ({ type }) => type === 'error',
};
