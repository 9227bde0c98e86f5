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

/** What the import rules say of a source tree, given as each file's imports. */
async function cruise(files) {
  const folder = await mkdtemp(path.join(tmpdir(), 'bh-shell-imports-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const name of ['.dependency-cruiser.mjs', 'tsconfig.json']) await cp(name, path.join(folder, name));
  for (const [name, imports] of Object.entries(files)) {
    const file = path.join(folder, 'src', `${name}.ts`);
    const lines = imports.map((other, index) => `import type { T as T${index} } from '${other}.js';`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, [...lines, 'export type T = 1;'].join('\n'));
  }
  const run = promisify(execFile)(path.resolve('node_modules/.bin/depcruise'), ['src'], { cwd: folder });
  return run.then(
    () => 'passes',
    ({ stdout }) => stdout,
  );
}

test.each([
  ['no-file-cycle', { 'core/a/x': ['./y'], 'core/a/y': ['./x'] }],
  ['no-folder-cycle', { 'core/a/x': ['../b/y'], 'core/a/y': [], 'core/b/x': ['../a/y'], 'core/b/y': [] }],
  ['features-know-no-whole', { 'core/shell': [], 'core/a/x': ['../shell'] }],
  ['imports-run-downwards', { 'core/a/x': ['../../elements/b/x'], 'elements/b/x': [] }],
  ['shared-parts-know-no-feature', { 'elements/ui/x': ['../header/x'], 'elements/header/x': [] }],
  ['passes', { 'core/a/x': ['../b/x'], 'core/b/x': [], 'core/shell': ['./a/x'] }],
])('type imports are held to the rules too: %s', async (outcome, files) => {
  expect(await cruise(files)).toContain(outcome);
});
