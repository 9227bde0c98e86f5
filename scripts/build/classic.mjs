import path from 'node:path';

/** Points the classic script at its chunks and assets, by its own address. */
export const besideScript = (chunkFiles) => ({
  name: 'beside-script',
  // Captured at the top, since currentScript is gone once the script has run. A module script has none.
  intro: `const chunksUrl = new URL('chunks/', document.currentScript?.src || document.querySelector('script[src*="bh-shell.js"]')?.src || document.baseURI).href;`,
  resolveDynamicImport(source, importer) {
    if (typeof source !== 'string') this.error(`import() needs a literal name in ${importer}.`);
    const file = chunkFiles.get(source.startsWith('.') ? path.resolve(importer, '..', source) : source);
    if (!file) this.error(`${importer} imports ${source}, for which no chunk was built.`);
    return { id: file, external: true };
  },
  renderDynamicImport: () => ({ left: 'import(chunksUrl + ', right: ')' }),
  resolveImportMeta: () => 'chunksUrl',
});

/** Asks V8 to compile a whole file off the main thread as it arrives, instead of each function at its first call. */
export const compileWhileLoading = () => ({
  name: 'compile-while-loading',
  renderChunk: (code) => `//# allFunctionsCalledOnLoad\n${code}`,
});
