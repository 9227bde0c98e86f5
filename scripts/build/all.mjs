import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CLASSIC_SCRIPTS, classicScript, LOADER, modules } from '../../rollup.config.mjs';
import { writeAssets } from './assets.mjs';
import { lazyEntries } from './chunks.mjs';
import { CACHE } from './files.mjs';
import { run } from './run.mjs';

const moduleOf = (source) => path.posix.relative('src', source).replace(/\.tsx?$/, '.js');

function writeIntegrity(folder) {
  const hashes = [...Object.keys(CLASSIC_SCRIPTS), 'reserve.css'].map((name) => {
    const content = readFileSync(path.join(folder, name));
    return [name, `sha384-${createHash('sha384').update(content).digest('base64')}`];
  });
  writeFileSync(
    path.join(folder, 'integrity.json'),
    `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`,
  );
}

async function buildInto(folder, tools) {
  const moduleFolder = path.join(folder, 'module');
  const output = await run(modules({ folder, compiler: await tools.compiler(folder) }));

  const entries = lazyEntries(output, moduleOf(CLASSIC_SCRIPTS[LOADER]), moduleFolder);
  const built = await tools.buildChunks(folder, entries);
  const chunkFiles = new Map(Object.entries(entries).map(([name, module]) => [module, built[name]]));

  for (const [name, source] of Object.entries(CLASSIC_SCRIPTS)) {
    const input = path.join(moduleFolder, moduleOf(source));
    await run(classicScript({ folder, name, input, chunkFiles, minifier: tools.minifier() }));
  }
  await writeAssets(folder);
  writeIntegrity(folder);
  await tools.finish(folder);
}

/** Builds into a folder that lasts as long as this process, and gives it. `tools` is release.mjs or fast.mjs. */
export async function buildAside(tools) {
  mkdirSync(CACHE, { recursive: true });
  // The real path, which is how Rollup names modules.
  const folder = realpathSync(mkdtempSync(path.join(CACHE, 'build-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await buildInto(folder, tools);
  return folder;
}
