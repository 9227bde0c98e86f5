// Runs the builds of rollup.config.mjs in turn, in a folder apart from dist/.
import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
  readdirSync,
} from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { rollup } from 'rollup';
import {
  chunk,
  CLASSIC_SCRIPTS,
  classicScript,
  LOADER,
  LOADER_PACKAGES,
  modules,
} from '../../rollup.config.mjs';
import { writeAssets } from './assets.mjs';
import { lazyEntries } from './chunks.mjs';
import { CACHE } from './files.mjs';
import { minifier, stripTypes } from './swc.mjs';

const moduleOf = (source) => path.posix.relative('src', source).replace(/\.tsx?$/, '.js');

function writeIntegrity(folder) {
  const chunkNames = readdirSync(path.join(folder, 'chunks')).map((name) => `chunks/${name}`);
  const hashes = [...Object.keys(CLASSIC_SCRIPTS), 'reserve.css', ...chunkNames].map((name) => {
    const content = readFileSync(path.join(folder, name));
    return [name, `sha384-${createHash('sha384').update(content).digest('base64')}`];
  });
  writeFileSync(
    path.join(folder, 'integrity.json'),
    `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`,
  );
}

/** Throws if the loader holds code that should wait for a chunk. Its size is no budget, and is only shown. */
function checkLoader({ code, modules: held }, folder) {
  const isLeak = (id) =>
    id.startsWith(folder)
      ? id.endsWith('.lazy.js')
      : id.includes('/node_modules/') && !LOADER_PACKAGES.test(id);
  const leaked = Object.keys(held).filter(
    (id) => held[id].renderedLength && isLeak(id.replaceAll(path.sep, '/')),
  );
  if (leaked.length) throw new Error(`These have leaked into ${LOADER}:\n${leaked.join('\n')}`);
  console.log(`${LOADER}: ${brotliCompressSync(code).length} bytes brotli`);
}

/** TypeScript takes a second to load, which a fast build is spared. */
async function checkTypes(folder) {
  const { default: typescript } = await import('@rollup/plugin-typescript');
  return typescript({ outDir: path.join(folder, 'module'), declaration: true, noEmitOnError: true });
}

/**
 * Gives a function that builds, and gives the folder, which lasts as long as this process. Each build reuses what
 * the last one parsed. A fast one checks neither types nor leaks, keeps names readable, and writes no descriptions.
 */
export function createBundler({ isFast }) {
  mkdirSync(CACHE, { recursive: true });
  // The real path, which is how Rollup names modules.
  const folder = realpathSync(mkdtempSync(path.join(CACHE, 'build-')));
  const moduleFolder = path.join(folder, 'module');
  const clear = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', clear);
  const caches = {};

  async function run(name, { output, ...options }) {
    const bundle = await rollup({ ...options, cache: isFast && caches[name] });
    caches[name] = bundle.cache;
    try {
      return (await bundle.write(output)).output;
    } finally {
      await bundle.close();
    }
  }

  return async () => {
    clear();
    const minify = minifier({ keepsNames: isFast });
    const compiler = isFast ? stripTypes() : await checkTypes(folder);
    const output = await run('modules', modules({ folder, compiler }));

    const chunkFiles = new Map();
    for (const { name, input } of lazyEntries(output, moduleOf(CLASSIC_SCRIPTS[LOADER]), moduleFolder)) {
      const [{ fileName }] = await run(`chunks/${name}`, chunk({ folder, name, input, chunkFiles, minify }));
      chunkFiles.set(input, fileName);
    }

    for (const [name, source] of Object.entries(CLASSIC_SCRIPTS)) {
      const input = path.join(moduleFolder, moduleOf(source));
      const [script] = await run(name, classicScript({ folder, name, input, chunkFiles, minify }));
      if (name === LOADER && !isFast) checkLoader(script, folder.replaceAll(path.sep, '/'));
    }
    await writeAssets(folder);
    writeIntegrity(folder);
    if (!isFast) (await import('../generate.mjs')).generate(folder);
    return folder;
  };
}
