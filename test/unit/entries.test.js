import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('no entry for a browser or a server brings the stand-in or the dev server', async () => {
  const entryPoints = ['.', 'server', 'react', 'next'].map((folder) => `dist/module/${folder}/index.js`);
  const options = { bundle: true, write: false, metafile: true, packages: 'external', format: 'esm' };
  const { inputs } = (await build({ ...options, entryPoints, outdir: 'unused' })).metafile;
  const names = Object.entries(inputs).flatMap(([name, { imports }]) => [
    name,
    ...imports.map(({ path }) => path),
  ]);
  expect(names).toContain('dist/module/server/handler.js');
  expect(names.filter((name) => /testing\/|cli\/|hono|culori/.test(name))).toEqual([]);
});

test.each(['eleventy', 'next', 'svelte', 'vue'])('the %s example names the package that it uses', (name) => {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(`examples/${name}/package.json`, 'utf8'));
  expect({ ...dependencies, ...devDependencies }['bh-shell']).toBe('file:../..');
});
