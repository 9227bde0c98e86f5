import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import inject from '@rollup/plugin-inject';
import { transform } from 'lightningcss';

const version = (major) => major << 16;
const TARGETS = { chrome: version(120), firefox: version(133), safari: version(17) };

export async function minifyCss(filename) {
  return transform({
    filename,
    code: await readFile(filename),
    minify: true,
    targets: TARGETS,
  }).code.toString();
}

/** Imports `./x.css?inline` as minified text, as Vite does for the tests and stories. */
export const inlineCss = () => ({
  name: 'inline-css',
  resolveId: (source, importer) =>
    source.endsWith('.css?inline')
      ? path.resolve(path.dirname(importer), source.replace('?inline', '.js'))
      : null,
  async load(id) {
    if (!id.endsWith('.css.js')) return null;
    const file = id.slice(0, -'.js'.length);
    this.addWatchFile(file);
    return `export default ${JSON.stringify(await minifyCss(file))};`;
  },
});

/** Keeps each module's `'use client'` and the like, which Rollup drops. */
export function keepDirectives() {
  const directives = new Map();
  return {
    name: 'keep-directives',
    onLog: (_, log) => log.code !== 'MODULE_LEVEL_DIRECTIVE',
    moduleParsed({ id, ast }) {
      const nodes = ast.body.filter(({ directive }) => directive && directive !== 'use strict');
      directives.set(
        id,
        nodes.map(({ directive }) => `'${directive}';`),
      );
    },
    banner: (chunk) => directives.get(chunk.facadeModuleId)?.join('\n') ?? '',
  };
}

const standIn = (name) => fileURLToPath(new URL(`built-ins/${name}.js`, import.meta.url));

const standInFor = (include, names, file) =>
  inject({
    include,
    modules: Object.fromEntries(names.map((name) => [name, standIn(file)])),
    sourceMap: false,
  });

/** Gives bundled code its own way to the built-ins that legacy libraries replace or a browser gets wrong, so no global is patched. */
export const protectBuiltIns = () => [
  standInFor(undefined, ['Array.from'], 'array-from'),
  standInFor(/node_modules[\\/]scheduler[\\/]/, ['MessageChannel'], 'message-channel'),
  standInFor(/node_modules[\\/]ky[\\/]|\.lazy\.js$/, ['Request', 'globalThis.Request'], 'request'),
  standInFor(/node_modules[\\/](@sentry[\\/]|launchdarkly-)/, ['JSON.stringify'], 'stringify'),
];

/** Makes `import.meta.url` the folder of the chunks, by the classic script's own address. */
export const locateBesideScript = () => ({
  name: 'beside-script',
  // Captured at the top, since currentScript is gone once the script has run. A module script has none, and an
  // optimiser may have made it a `data:` address, which has no folder.
  intro: `const chunksUrl = new URL('chunks/', [document.currentScript?.src, document.querySelector('script[src*="bh-shell.js"]')?.src].find((src) => /^(?!data:|blob:)./.test(src ?? '')) ?? document.baseURI).href;`,
  resolveImportMeta: () => 'chunksUrl',
});

/** Turns each `import()` into the name of its chunk's file. Only browser/script-files.ts makes a real one. */
export const nameChunks = (chunkFiles) => ({
  name: 'name-chunks',
  resolveDynamicImport(source, importer) {
    if (importer.endsWith('script-files.js')) return false;
    if (typeof source !== 'string') this.error(`import() needs a literal name in ${importer}.`);
    const file = chunkFiles.get(source.startsWith('.') ? path.resolve(importer, '..', source) : source);
    if (!file) this.error(`${importer} imports ${source}, for which no chunk was built.`);
    return { id: file, external: true };
  },
  renderDynamicImport: ({ moduleId }) =>
    moduleId.endsWith('script-files.js') ? null : { left: '(', right: ')' },
});

/** Asks V8 to compile a whole file off the main thread as it arrives, instead of each function at its first call. */
export const compileWhileLoading = () => ({
  name: 'compile-while-loading',
  renderChunk: (code) => `//# allFunctionsCalledOnLoad\n${code}`,
});
