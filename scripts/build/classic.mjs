import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const LOADER_BUDGET = 24_000;

const lazyModules = () =>
  [...readFileSync('dist/module/files.js', 'utf8').matchAll(/import\('(.+?)'\)/g)].map(([, file]) =>
    path.resolve('dist/module', file),
  );

/** The built chunk of each lazy module: the chunks' build fills it in, and the loader's reads it. */
const chunkFiles = new Map();

/** Makes an entry of every module that src/files.ts imports lazily. */
export const lazyEntries = () => ({
  name: 'lazy-entries',
  options: (options) => ({
    ...options,
    input: Object.fromEntries(lazyModules().map((file) => [path.basename(file, '.lazy.js'), file])),
  }),
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle))
      if (chunk.isEntry) chunkFiles.set(chunk.facadeModuleId, chunk.fileName);
  },
});

/** Points the classic script at its chunks and assets, by its own address. */
export const besideScript = () => ({
  name: 'beside-script',
  // Captured at the top, since currentScript is gone once the script has run. A module script has none.
  intro: `const chunksUrl = new URL('chunks/', document.currentScript?.src || document.querySelector('script[src*="bh-shell.js"]')?.src || document.baseURI).href;`,
  resolveDynamicImport: (source) => ({
    id: chunkFiles.get(path.resolve('dist/module', source)),
    external: true,
  }),
  renderDynamicImport: () => ({ left: 'import(chunksUrl + ', right: ')' }),
  resolveImportMeta: () => 'chunksUrl',
});

export const loaderBudget = () => ({
  name: 'loader-budget',
  generateBundle(_, bundle) {
    const size = brotliCompressSync(bundle['bh-shell.js'].code).length;
    if (size > LOADER_BUDGET) this.error(`bh-shell.js is ${size} bytes brotli, over its ${LOADER_BUDGET}.`);
    console.log(`bh-shell.js: ${size} of ${LOADER_BUDGET} bytes brotli`);
  },
});

/** Ships each translation as its values alone, in the order of the English keys. */
export const packedCatalogues = () => ({
  name: 'packed-catalogues',
  async load(id) {
    if (id === '\0unpack') {
      return `import { painted } from ${JSON.stringify(path.resolve('dist/module/i18n/catalogues/en.js'))};
        const keys = Object.keys(painted);
        export default (packed) => Object.fromEntries(packed.split('|').map((text, i) => [keys[i], text]));`;
    }
    if (!/catalogues[/\\](?!en\.js)/.test(id)) return null;
    const read = async (file) =>
      (await import(`data:text/javascript,${encodeURIComponent(readFileSync(file, 'utf8'))}`)).painted;
    const [english, texts] = await Promise.all([read(path.resolve(id, '../en.js')), read(id)]);
    const values = Object.keys(english).map((key) => texts[key]);
    if (values.some((text) => text.includes('|')))
      this.error(`A text in ${id} holds "|", which separates them.`);
    return `import unpack from '\0unpack'; export const painted = unpack(${JSON.stringify(values.join('|'))});`;
  },
  resolveId: (source) => (source === '\0unpack' ? source : null),
});

/** Gives the key check its own copy of the English texts, or the modals' chunk would carry the loader's too. */
export const ownEnglishForKeyCheck = () => ({
  name: 'own-english-for-key-check',
  resolveId: (source, importer) =>
    importer?.endsWith('message-keys.lazy.js') && source.endsWith('/en.js')
      ? `${path.resolve(importer, '..', source)}?copy`
      : null,
  load: (id) => (id.endsWith('?copy') ? readFileSync(id.replace('?copy', ''), 'utf8') : null),
});

/** Gathers the small modules that several chunks use in one, instead of a dozen requests. */
export function sharedHelpers(id, { getModuleInfo }) {
  if (!/dist.module.|jotai|built-ins/.test(id) || /\.lazy\.js$|\.css\.js$|elements|i18n/.test(id))
    return undefined;
  const entries = new Set();
  const visited = new Set([id]);
  for (const module of visited) {
    const { isEntry, importers } = getModuleInfo(module);
    if (isEntry) entries.add(module);
    for (const importer of importers) visited.add(importer);
  }
  return entries.size > 1 ? 'helpers' : undefined;
}

/** Asks V8 to compile a whole file off the main thread as it arrives, instead of each function at its first call. */
export const compileWhileLoading = () => ({
  name: 'compile-while-loading',
  renderChunk: (code) => `//# allFunctionsCalledOnLoad\n${code}`,
});
