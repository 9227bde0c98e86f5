// What is built, and with which plugins. scripts/build.mjs runs these in turn, and then updates dist/.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import { flagFilesSource } from './scripts/build/assets.mjs';
import {
  compileWhileLoading,
  inlineCss,
  keepDirectives,
  locateBesideScript,
  nameChunks,
  protectBuiltIns,
} from './scripts/build/plugins.mjs';

/** For bundlers and servers: `src/x/y.ts` becomes `dist/module/x/y.js`, with packages left external. */
export const MODULE_ENTRIES = [
  'src/index.ts',
  'src/server/index.ts',
  'src/react/index.ts',
  'src/next/index.ts',
  'src/testing/index.ts',
  'src/cli/main.ts',
  'src/cli/dev/browser/live.ts',
  'src/cli/dev/browser/preview.ts',
];

/** For script tags: each file of dist/ and its source. Only the loader may import lazily. */
export const CLASSIC_SCRIPTS = {
  'bh-shell.js': 'src/loader.ts',
  'consent-default.js': 'src/consent-default.ts',
  'reserve.js': 'src/reserve.ts',
};

export const LOADER = 'bh-shell.js';

/** Of all packages, the loader may hold only these files. React itself comes in a chunk. */
export const LOADER_PACKAGES = /\/node_modules\/(jotai\/|react\/(cjs\/react-)?jsx-runtime)/;

/** How React and jotai ask a bundler for its mode. */
const PRODUCTION = {
  'process.env.NODE_ENV': '"production"',
  '(import.meta.env ? import.meta.env.MODE : void 0)': '"production"',
};

const SENTRY_GLOBALS = {
  // Sentry keeps its state in this global, and a host page's Sentry loader that finds it there never starts.
  __SENTRY__: '__BH_SENTRY__',
  __SENTRY_DEBUG__: 'false',
};

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const substitute = (values, options) => replace({ preventAssignment: true, values, ...options });

/** The first build, from which the others start. `compiler` is the plugin that reads TypeScript. */
export const modules = ({ folder, compiler }) => ({
  input: [...MODULE_ENTRIES, ...Object.values(CLASSIC_SCRIPTS)].map((file) => path.resolve(file)),
  external: (id) => !id.startsWith('.') && !path.isAbsolute(id),
  output: { dir: path.join(folder, 'module'), preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [
    inlineCss(),
    compiler,
    substitute({ __VERSION__: JSON.stringify(version), __FLAG_FILES__: flagFilesSource }),
    keepDirectives(),
  ],
});

/** The files for script tags hold every package that they use. */
const bundled = (folder, plugins) => ({
  treeshake: { moduleSideEffects: (id) => !id.startsWith(folder) },
  onwarn(warning, warn) {
    if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
    if (warning.code !== 'MODULE_LEVEL_DIRECTIVE') warn(warning);
  },
  plugins: [
    substitute(PRODUCTION, { delimiters: ['', ''] }),
    substitute(SENTRY_GLOBALS, { delimiters: ['\\b', '\\b'], preventAssignment: false }),
    nodeResolve({ browser: true }),
    // Without this, each CommonJS module is wrapped in a function, in case its `require` is conditional.
    commonjs({ strictRequires: 'auto' }),
    protectBuiltIns(),
    ...plugins,
  ],
});

/**
 * A chunk holds all that it needs. A file that two of them imported could not be asked for again after a failure,
 * since a browser remembers that by the address. `chunkFiles` holds the built chunk of each lazy module.
 */
export const chunk = ({ folder, name, input, chunkFiles, minify }) => ({
  ...bundled(folder, [nameChunks(chunkFiles), minify, compileWhileLoading()]),
  input: { [name]: input },
  output: { dir: path.join(folder, 'chunks'), entryFileNames: '[name]-[hash].js' },
});

export const classicScript = ({ folder, name, input, chunkFiles, minify }) => ({
  ...bundled(
    folder,
    name === LOADER
      ? [locateBesideScript(), nameChunks(chunkFiles), minify, compileWhileLoading()]
      : [minify],
  ),
  input,
  output: { file: path.join(folder, name), format: 'iife' },
});
