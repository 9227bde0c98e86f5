// The build that ships: checked by TypeScript, bundled by Rollup, minified by terser.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { chunks, LOADER, LOADER_LIMIT } from '../../rollup.config.mjs';
import { generate } from '../generate.mjs';
import { CACHE, hashOf, readIfThere, replaceFile } from './files.mjs';
import { prune } from './publish.mjs';
import { run } from './run.mjs';

const MINIFIED = path.join(CACHE, 'minified');
const TERSER_VERSION = JSON.parse(readFileSync('node_modules/terser/package.json', 'utf8')).version;

// ASCII, since a host page may be in any encoding.
const TERSER_OPTIONS = {
  ecma: 2022,
  compress: { passes: 3, keep_fargs: false, sequences: false },
  format: { ascii_only: true, comments: false },
};

export const compiler = (folder) =>
  typescript({ outDir: path.join(folder, 'module'), declaration: true, noEmitOnError: true });

/** terser, with its results kept: it takes longest over the packages' chunks, which seldom change. */
export function minifier() {
  const plugin = terser(TERSER_OPTIONS);
  return {
    name: 'cached-terser',
    async renderChunk(code, chunk, output) {
      const file = path.join(
        MINIFIED,
        hashOf(JSON.stringify([TERSER_VERSION, TERSER_OPTIONS, output.format, code])),
      );
      const cached = readIfThere(file);
      if (cached) return cached.toString();
      const minified = await plugin.renderChunk.call(this, code, chunk, output);
      replaceFile(file, minified);
      return minified;
    },
  };
}

/** Gives the file of each chunk, by its name. */
export async function buildChunks(folder, entries) {
  const output = await run(chunks({ folder, entries, minifier: minifier() }));
  return Object.fromEntries(output.filter((file) => file.isEntry).map((file) => [file.name, file.fileName]));
}

export async function finish(folder) {
  const size = brotliCompressSync(readFileSync(path.join(folder, LOADER))).length;
  if (size > LOADER_LIMIT) throw new Error(`${LOADER} is ${size} bytes brotli, over its ${LOADER_LIMIT}.`);
  console.log(`${LOADER}: ${size} of ${LOADER_LIMIT} bytes brotli`);
  await generate(folder);
  prune(MINIFIED, 7);
}

export const keeps = () => false;
