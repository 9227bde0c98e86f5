import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';

const eslint = new ESLint();
async function brokenRules(filePath, tag) {
  const [{ messages }] = await eslint.lintText(`export const View = (): unknown => ${tag};`, { filePath });
  return [...new Set(messages.map(({ ruleId }) => ruleId))];
}

test.each([
  "<p style={{ color: 'red' }} />",
  '<button onClick={() => 1} />',
  '<button onclick="go()" />',
  '<input defaultValue="a" />',
  '<input value="a" />',
  '<path strokeWidth={2} />',
  "<p dangerouslySetInnerHTML={{ __html: '' }} />",
  '<p {...{ id: 1 }} />',
])('%s is refused in a view that the loader paints, and fine in one that only React draws', async (tag) => {
  expect(await brokenRules('src/elements/sample/view.tsx', tag)).toEqual(['no-restricted-syntax']);
  expect(await brokenRules('src/elements/sample/view.lazy.tsx', tag)).toEqual([]);
});

test.each([
  ["root.querySelector('.menu')", ['no-restricted-syntax']],
  ["node.closest('a.link')", ['no-restricted-syntax']],
  ['root.querySelectorAll(`p .${name}, .card`)', ['no-restricted-syntax']],
  ["root.querySelector('[data-wrapper] [part=box]')", []],
])('finding a node by %s breaks %j', async (code, rules) => {
  expect(await brokenRules('src/elements/sample/find.lazy.ts', code)).toEqual(rules);
});

test.each([
  ["import('./part.lazy.js')", []],
  ["import('./part.lazy.js').then(String)", ['no-restricted-syntax']],
])('a chunk written as () => %s breaks %j', async (code, rules) => {
  expect(await brokenRules('src/elements/sample/start.ts', code)).toEqual(rules);
});

test('a feature may name a tag, and what the features share may not', async () => {
  expect(await brokenRules('src/elements/sample/find.ts', "'bh-header'")).toEqual([]);
  for (const file of ['runtime/find.ts', 'ui/view.tsx'])
    expect(await brokenRules(`src/elements/${file}`, "'bh-header'")).toEqual(['no-restricted-syntax']);
  expect(await brokenRules('src/elements/ui/view.tsx', '<p ref={null} />')).toEqual(['no-restricted-syntax']);
});

/** What the import rules say of a source tree, given as each file's imports. */
async function cruise(files) {
  const folder = await mkdtemp(path.join(tmpdir(), 'bh-shell-imports-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const name of ['.dependency-cruiser.mjs', 'tsconfig.json']) await cp(name, path.join(folder, name));
  for (const [name, imports] of Object.entries(files)) {
    const file = path.join(folder, `${name}.ts`);
    const lines = imports.map((other, index) => `import type { T as T${index} } from '${other}.js';`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, [...lines, 'export type T = 1;'].join('\n'));
  }
  const run = promisify(execFile)(path.resolve('node_modules/.bin/depcruise'), ['src', 'demo'], {
    cwd: folder,
  });
  const { stdout } = await run.catch((failure) => failure);
  return [...stdout.matchAll(/error ([\w-]+): (\S+)/g)].map(
    ([, rule, from]) => `${rule} ${from.split('/', 3).join('/')}`,
  );
}

test('the import rules hold for types too, in the source and the demo', async () => {
  const broken = await cruise({
    ...{ 'src/core/a/x': ['./y'], 'src/core/a/y': ['./x'] },
    ...{ 'src/core/b/x': ['../c/y'], 'src/core/b/y': [], 'src/core/c/x': ['../b/y'], 'src/core/c/y': [] },
    ...{ 'src/core/whole': [], 'src/core/d/x': ['../whole'] },
    ...{ 'src/core/e/x': ['../../elements/e/x'], 'src/elements/e/x': [] },
    ...{ 'src/elements/ui/x': ['../header/x'], 'src/elements/header/x': [] },
    ...{ 'src/core/good/x': ['../fine/x'], 'src/core/fine/x': [], 'src/core/shell': ['./good/x'] },
    ...{ 'demo/a/x': ['./y'], 'demo/a/y': ['./x'], 'demo/app': [], 'demo/b/x': ['../app'] },
  });
  expect(broken.sort()).toEqual([
    'features-know-no-whole demo/b/x.ts',
    'features-know-no-whole src/core/d',
    'imports-run-downwards src/core/e',
    'no-file-cycle demo/a/x.ts',
    'no-file-cycle src/core/a',
    'no-folder-cycle src/core/b',
    'no-folder-cycle src/core/c',
    'shared-parts-know-no-feature src/elements/ui',
  ]);
});
