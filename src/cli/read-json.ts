import { readFileSync, statSync } from 'node:fs';
import { parseJsonFile } from '../core/lib/json.lazy.js';
import { Problems } from './problems.js';

const CONFIG_LIMIT = { bytes: 20_000_000, name: '20 MB' };

const FILE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
};

const asSentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

/** A JSON file's value. Throws its problems. */
export function readJsonFile(file: string, limit = CONFIG_LIMIT): unknown {
  const problems: string[] = [];
  try {
    if (statSync(file).size > limit.bytes) throw new Error(`the file is over the limit of ${limit.name}`);
    const json = parseJsonFile(readFileSync(file), (key, place) =>
      problems.push(`${place}: the key "${key}" is given twice`),
    );
    if (!problems.length) return json;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    problems.push(FILE_ERRORS[code] ?? message);
  }
  throw new Problems(problems.map(asSentence));
}
