// Remembers what dist/ was built from, to tell whether it needs building again.
import path from 'node:path';
import { CACHE, filesIn, hashOf, readIfThere, replaceFile } from './files.mjs';

const STAMP = path.join(CACHE, 'stamp');
const INPUT_FOLDERS = ['src', 'scripts/build', 'scripts/generate'];
const INPUT_FILES = [
  'package.json',
  'package-lock.json',
  'node_modules/.package-lock.json',
  'rollup.config.mjs',
  'scripts/build.mjs',
  'scripts/generate.mjs',
  'tsconfig.json',
];

const pathsIn = (folder) => filesIn(folder).map((name) => `${folder}/${name}`);
const hashOfFiles = (files) =>
  hashOf(files.map((file) => `${file} ${hashOf(readIfThere(file) ?? '')}`).join());

/** Node counts as an input, since its list of currencies decides which flags ship. */
export const hashOfInputs = () =>
  `${process.version} ${hashOfFiles([...INPUT_FILES, ...INPUT_FOLDERS.flatMap(pathsIn)])}`;

const stampOf = (kind, inputs) => `${kind} ${inputs} ${hashOfFiles(pathsIn('dist'))}`;

/** Whether dist/ is, untouched, what a build of this kind made from these inputs. */
export const isBuilt = (kind, inputs) => readIfThere(STAMP)?.toString() === stampOf(kind, inputs);

export const markBuilt = (kind, inputs) => replaceFile(STAMP, stampOf(kind, inputs));
