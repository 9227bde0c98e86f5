import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { readFileSync, statSync } from 'node:fs';
import { MAX_DEPTH } from '../core/config/check-part.js';
import { Problems } from './problems.js';

const MAX_BYTES = 20_000_000;

const FILE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a config file.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'The file is not in UTF-8. Save it again in that encoding.',
};

function readText(file: string): string {
  try {
    if (statSync(file).size <= MAX_BYTES)
      return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Problems([FILE_ERRORS[code] ?? message]);
  }
  throw new Problems([`The file is over the limit of ${MAX_BYTES / 1e6} MB.`]);
}

const FORGIVING = { allowTrailingComma: true };
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** Finds what parsing alone would hide or choke on: a key given twice, and nesting without end. */
function checkSyntax(text: string): void {
  const problems: string[] = [];
  const open: Set<string>[] = [];
  const at = (line: number, column: number): string => `Line ${line + 1}, column ${column + 1}`;
  function enter(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(new Set()) > MAX_DEPTH) {
      throw new Problems([`${at(line, column)}: the config is nested more than ${MAX_DEPTH} levels deep.`]);
    }
  }
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line, column) {
        if (open.at(-1)?.has(key)) problems.push(`${at(line, column)}: the key "${key}" is given twice.`);
        open.at(-1)?.add(key);
      },
      // What follows a first syntax error is mostly its echo.
      onError(code, offset, length, line, column) {
        const found = length ? ` at ${text.slice(offset, offset + Math.min(length, 30))}` : '';
        throw new Problems([
          ...problems,
          `${at(line, column)}: not valid JSON: ${inWords(printParseErrorCode(code))}${found}`,
        ]);
      },
    },
    FORGIVING,
  );
  if (problems.length) throw new Problems(problems);
}

/** A JSON file's value. Comments and trailing commas have one reading, and pass. */
export function readJsonFile(file: string): unknown {
  const text = readText(file);
  checkSyntax(text);
  return parse(text, [], FORGIVING);
}
