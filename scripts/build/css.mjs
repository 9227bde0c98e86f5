import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { transform } from 'lightningcss';

const version = (major) => major << 16;
const TARGETS = { chrome: version(120), firefox: version(128), safari: version(17) };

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
