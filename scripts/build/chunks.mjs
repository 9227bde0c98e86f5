import path from 'node:path';
import { STAND_INS } from './built-ins.mjs';

/** In characters, before minifying. Anything longer, such as a catalogue, loads only with its users. */
const HELPER_LIMIT = 5000;

const wordsOf = (file) => file.replace(/(\/index)?(\.lazy)?\.js$/, '').match(/[\w-]+/g) ?? [];

/** A chunk takes the name of its file, with as many of its folders as tell it from the others. */
function nameOf(file, files) {
  const ending = (each, length) => wordsOf(each).slice(-length).join('.');
  for (let length = 1; length <= wordsOf(file).length; length++) {
    const name = ending(file, length);
    if (files.every((other) => other === file || ending(other, length) !== name)) return name;
  }
  return [...wordsOf(file), files.indexOf(file)].join('.');
}

/**
 * Every module or package that `start` reaches through an `import()`, however deep, by the name of its chunk.
 * `output` is Rollup's for the modules, which it wrote to `moduleFolder`.
 */
export function lazyEntries(output, start, moduleFolder) {
  const modules = new Map(output.map((module) => [module.fileName, module]));
  const reached = new Set([start]);
  const lazy = new Set();
  for (const file of reached) {
    const { imports = [], dynamicImports = [] } = modules.get(file) ?? {};
    for (const imported of [...imports, ...dynamicImports]) reached.add(imported);
    for (const imported of dynamicImports) lazy.add(imported);
  }
  const files = [...lazy].sort();
  return Object.fromEntries(
    files.map((file) => [nameOf(file, files), modules.has(file) ? path.join(moduleFolder, file) : file]),
  );
}

function reachedFrom(id, next) {
  const reached = new Set([id]);
  for (const module of reached) for (const other of next(module)) reached.add(other);
  return [...reached];
}

/** Gathers the small modules that several chunks use in one, instead of a dozen requests. */
export const sharedHelpers =
  (folder) =>
  (id, { getModuleInfo }) => {
    function isLight(module) {
      const { isEntry, code } = getModuleInfo(module);
      if (!module.startsWith(folder))
        return module === STAND_INS.arrayFrom || /node_modules.jotai.(?!.*node_modules)/.test(module);
      return !isEntry && !module.endsWith('.lazy.js') && code.length < HELPER_LIMIT;
    }
    if (!isLight(id)) return undefined;
    const needs = reachedFrom(id, (module) => getModuleInfo(module).importedIds);
    const users = reachedFrom(id, (module) => getModuleInfo(module).importers);
    const isShared = users.filter((module) => getModuleInfo(module).isEntry).length > 1;
    return isShared && needs.every(isLight) ? 'helpers' : undefined;
  };
