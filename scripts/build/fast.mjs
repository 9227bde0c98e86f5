// The build for development: esbuild strips the types unchecked and bundles the chunks, and names stay readable.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { build, transform } from 'esbuild';
import arrayFrom from './built-ins/array-from.js';
import { PACKAGE_STAND_INS } from './built-ins.mjs';
import { replaceFile } from './files.mjs';
import { PRODUCTION, SENTRY_GLOBALS } from './substitutions.mjs';

export async function compiler() {
  const tsconfigRaw = await readFile('tsconfig.json', 'utf8');
  return {
    name: 'strip-types',
    resolveId(source, importer) {
      if (!source.startsWith('.')) return null;
      const stem = path.resolve(importer, '..', source).replace(/\.js$/, '');
      return [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
    },
    async transform(source, id) {
      if (!/\.tsx?$/.test(id)) return null;
      const options = { loader: path.extname(id).slice(1), sourcefile: id, tsconfigRaw, target: 'es2022' };
      return (await transform(source, options)).code;
    },
  };
}

/** esbuild's own escaping leaves regular expressions as they are. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Only drops comments and escapes what is not ASCII. */
export const minifier = () => ({
  name: 'ascii',
  renderChunk: async (code) => toAscii((await transform(code, { minifyWhitespace: true })).code),
});

/** Does to packages what `bundled` of rollup.config.mjs does. */
const preparePackages = {
  name: 'prepare-packages',
  setup({ onLoad }) {
    for (const { packages, names, file } of PACKAGE_STAND_INS) {
      onLoad({ filter: packages }, async ({ path: id }) => {
        let contents = await readFile(id, 'utf8');
        for (const [name, value] of Object.entries(SENTRY_GLOBALS))
          contents = contents.replaceAll(name, value);
        if (!names.some((name) => contents.includes(name))) return { contents };
        const define = Object.fromEntries(names.map((name) => [name, '__standIn']));
        const { code } = await transform(contents, { define });
        return { contents: `import __standIn from ${JSON.stringify(file)};\n${code}` };
      });
    }
  },
};

/** Gives the file of each chunk, by its name. */
export async function buildChunks(folder, entries) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: entries,
    outdir: 'chunks',
    entryNames: '[name]-[hash]',
    chunkNames: 'shared-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    minifyWhitespace: true,
    legalComments: 'none',
    define: {
      'process.env.NODE_ENV': PRODUCTION['process.env.NODE_ENV'],
      'import.meta.env': 'true',
      'import.meta.env.MODE': PRODUCTION['process.env.NODE_ENV'],
      'Array.from': '__arrayFrom',
    },
    // Not `inject`, which fails on an assignment to Array.from in a part of Sentry that is left out anyway.
    banner: { js: `var __arrayFrom = ${arrayFrom};` },
    plugins: [preparePackages],
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  for (const file of outputFiles) replaceFile(file.path, toAscii(file.text));
  return Object.fromEntries(
    Object.entries(metafile.outputs)
      .filter(([, { entryPoint }]) => entryPoint)
      .map(([file]) => [path.basename(file).replace(/-\w+\.js$/, ''), path.basename(file)]),
  );
}

export const finish = () => undefined;

/** Types and descriptions stay from the last release build, for editors and Storybook. */
export const keeps = (name) => /\.(d\.ts|json|txt)$/.test(name);
