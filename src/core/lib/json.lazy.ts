// Version 3 of this package breaks when a server is bundled for Node, since it hides its `require` calls.
import { getNodeValue, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { attempt, isHtml, MAX_DEPTH } from './values.js';

const AS_PEOPLE_WRITE = { allowTrailingComma: true };

const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** Names each character that a terminal would hide, or act on. */
const visible = (text: string): string =>
  text.replace(
    /\p{C}|[^\S ]/gu,
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );

const place = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`;

/**
 * The value of a file that a person wrote, with any comments and trailing commas. It throws a SyntaxError whose
 * message says what is wrong, such as "it is not in UTF-8".
 */
export function parseJsonFile(
  bytes: BufferSource,
  onRepeatedKey?: (key: string, place: string) => void,
): unknown {
  const text = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  if (text === undefined) throw new SyntaxError('it is not in UTF-8');
  if (isHtml(text)) throw new SyntaxError('it is an HTML page, not JSON');

  const open: Set<string>[] = [];
  function enter(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(new Set()) > MAX_DEPTH)
      throw new SyntaxError(`it is nested more than ${MAX_DEPTH} levels deep (${place(line, column)})`);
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
        if (open.at(-1)?.has(key)) onRepeatedKey?.(key, place(line, column));
        open.at(-1)?.add(key);
      },
      // What follows a first error is mostly its echo.
      onError(code, offset, length, line, column) {
        const found = length ? ` at ${visible(text.slice(offset, offset + Math.min(length, 30)))}` : '';
        const fault = `${place(line, column)}: ${inWords(printParseErrorCode(code))}${found}`;
        throw new SyntaxError(`it is not valid JSON in UTF-8 (${fault})`);
      },
    },
    AS_PEOPLE_WRITE,
  );
  // The copy has ordinary objects, where the library's have no prototype.
  return structuredClone(getNodeValue(parseTree(text, [], AS_PEOPLE_WRITE) as Node));
}
