// The build that ships: checked by TypeScript, bundled by Rollup, minified by swc.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import typescript from '@rollup/plugin-typescript';
import { minify } from '@swc/core';
import { chunks, LOADER, LOADER_LIMIT } from '../../rollup.config.mjs';
import { generate } from '../generate.mjs';
import { run } from './run.mjs';

export const compiler = (folder) =>
  typescript({ outDir: path.join(folder, 'module'), declaration: true, noEmitOnError: true });

const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Its output is ASCII, since a host page may be in any encoding. */
export const minifier = () => ({
  name: 'minify',
  async renderChunk(source, _, { format }) {
    const { code } = await minify(source, {
      ecma: 2022,
      module: format === 'es',
      compress: { passes: 3 },
      format: { asciiOnly: true, comments: false },
    });
    // swc's `asciiOnly` passes over regular expressions.
    return code.replace(/[^\0-~]/g, escape);
  },
});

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
}

export const keeps = () => false;
