// Moves a finished build into dist/ while servers read from it.
import { readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { CACHE, filesIn, readIfThere, replaceFile } from './files.mjs';

/** Where demo/static-files.ts finds the chunks that a page opened before the build still asks for. */
const RETIRED = path.join(CACHE, 'retired');
const DAY = 24 * 60 * 60 * 1000;

/** What is imported must be there before what imports it: new files go first, and the top folder's last. */
const turnOf = ({ name, previous }) => (previous ? 1 : 0) + (name.includes('/') ? 0 : 2);

function retire(name) {
  const file = path.join('dist', name);
  const content = readIfThere(file);
  if (content && name.startsWith('chunks/')) replaceFile(path.join(RETIRED, name), content);
  rmSync(file, { force: true });
  for (let folder = path.dirname(file); !readdirSync(folder).length; folder = path.dirname(folder))
    rmdirSync(folder);
}

/** Deletes the files of a folder that nothing has written for so many days. */
function prune(folder, days) {
  for (const name of filesIn(folder)) {
    const file = path.join(folder, name);
    if (statSync(file).mtimeMs < Date.now() - days * DAY) rmSync(file);
  }
}

/** Makes dist/ hold the files of `folder`, and of its present ones only those that `keeps` accepts. */
export function publish(folder, keeps) {
  const names = new Set(filesIn(folder));
  const changes = [...names]
    .map((name) => ({
      name,
      content: readFileSync(path.join(folder, name)),
      previous: readIfThere(path.join('dist', name)),
    }))
    .filter(({ content, previous }) => !previous?.equals(content))
    .sort((a, b) => turnOf(a) - turnOf(b));
  for (const { name, content } of changes) {
    const isProgram = content.subarray(0, 2).toString() === '#!';
    replaceFile(path.join('dist', name), content, { mode: isProgram ? 0o777 : 0o666 });
  }
  for (const name of filesIn('dist')) if (!names.has(name) && !keeps(name)) retire(name);
  prune(RETIRED, 1);
}
