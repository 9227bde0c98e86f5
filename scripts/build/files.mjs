import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

export const CACHE = path.resolve('node_modules/.cache/bh-shell');

export const hashOf = (content) => createHash('sha256').update(content).digest('hex');

const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile();

/** The files at any depth of a folder, relative to it, with forward slashes. */
export const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((name) => isFile(path.join(folder, name)))
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();

/** Undefined for a missing file. */
export function readIfThere(file) {
  try {
    return readFileSync(file);
  } catch (error) {
    if (error.code === 'ENOENT') return undefined;
    throw error;
  }
}

/** A reader gets the old content or the new, and never a part. */
export function replaceFile(file, content, options) {
  const draft = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, content, options);
  renameSync(draft, file);
}
