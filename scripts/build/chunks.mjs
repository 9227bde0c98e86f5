import path from 'node:path';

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
 * Every module or package that `start` reaches through an `import()`, however deep, with the name of its chunk. Each
 * comes after those that it loads, whose hashed file names it has to hold.
 * `output` is Rollup's for the modules, which it wrote to `moduleFolder`.
 */
export function lazyEntries(output, start, moduleFolder) {
  const modules = new Map(output.map((module) => [module.fileName, module]));
  const ordered = new Set();

  function visit(entry, way) {
    if (way.includes(entry)) throw new Error(`Chunks load each other: ${[...way, entry].join(', ')}.`);
    const held = new Set([entry]);
    for (const file of held) {
      const { imports = [], dynamicImports = [] } = modules.get(file) ?? {};
      for (const imported of imports) held.add(imported);
      for (const imported of dynamicImports) visit(imported, [...way, entry]);
    }
    if (entry !== start) ordered.add(entry);
  }

  visit(start, []);
  const files = [...ordered].sort();
  return [...ordered].map((file) => ({
    name: nameOf(file, files),
    input: modules.has(file) ? path.join(moduleFolder, file) : file,
  }));
}
