import { readFileSync, rmSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { assets, flagFilesSource } from './scripts/build/assets.mjs';
import { soundBuiltIns } from './scripts/build/built-ins.mjs';
import {
  besideScript,
  compileWhileLoading,
  lazyEntries,
  loaderBudget,
  ownEnglishForKeyCheck,
  packedCatalogues,
  sharedHelpers,
} from './scripts/build/classic.mjs';
import { inlineCss } from './scripts/build/css.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
rmSync('dist', { recursive: true, force: true });

const substitute = (values, options) => replace({ preventAssignment: true, values, ...options });

/** The script tag's files hold every package, and are ASCII, since a host's page may be in any encoding. */
const bundled = (...plugins) => ({
  treeshake: { moduleSideEffects: (id) => !id.includes('/dist/module/') },
  onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
  plugins: [
    ...plugins,
    substitute({ 'process.env.NODE_ENV': '"production"' }),
    substitute(
      { '(import.meta.env ? import.meta.env.MODE : void 0)': '"production"' },
      { delimiters: ['', ''] },
    ),
    // Sentry keeps its state in this global, and a host's Sentry loader that finds it there never starts.
    substitute(
      { __SENTRY__: '__BH_SENTRY__', __SENTRY_DEBUG__: 'false' },
      { delimiters: ['\\b', '\\b'], preventAssignment: false },
    ),
    // React makes five errors as it loads, only ever to compare them by identity. With DevTools or Lighthouse
    // attached, their stack traces have V8 parse React twice more, in a long task.
    substitute(
      { 'Exception = Error(': 'Exception = Object(' },
      { delimiters: ['', ''], include: '**/react-dom-client.production.js', preventAssignment: false },
    ),
    nodeResolve({ browser: true }),
    commonjs(),
    soundBuiltIns(),
    terser({
      ecma: 2020,
      compress: { passes: 2 },
      format: { ascii_only: true, comments: false, wrap_func_args: false },
    }),
    compileWhileLoading(),
  ],
});

export default [
  // For bundlers and servers, with packages left external. The next two builds start from this one.
  {
    input: ['src/index.ts', 'src/loader.ts', 'src/server/index.ts'],
    external: (id) => /^[@a-z]/.test(id) && !id.startsWith('src/'),
    output: { dir: 'dist/module', preserveModules: true, preserveModulesRoot: 'src' },
    plugins: [
      inlineCss(),
      typescript({ outDir: 'dist/module', declaration: true, noEmitOnError: true }),
      substitute({ __VERSION__: JSON.stringify(version), __FLAG_FILES__: flagFilesSource }),
      assets(),
    ],
  },
  {
    ...bundled(lazyEntries(), ownEnglishForKeyCheck()),
    input: 'dist/module/files.js',
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: 'dist/chunks',
      entryFileNames: '[name]-[hash].js',
      chunkFileNames: 'shared-[hash].js',
      manualChunks: sharedHelpers,
    },
  },
  {
    ...bundled(besideScript(), packedCatalogues(), loaderBudget()),
    input: 'dist/module/loader.js',
    output: { file: 'dist/bh-shell.js', format: 'iife' },
  },
];
