// Changes one value in a file's text, and leaves its comments and layout as they are.
import { applyEdits, createScanner, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';

/** Where the comma after a property stands, if it has one. */
function commaAfter(json: string, property: Node | undefined): number | undefined {
  if (!property) return undefined;
  const scanner = createScanner(json, true);
  scanner.setPosition(property.offset + property.length);
  scanner.scan();
  return json[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** The library's own removal takes the comments on either side along. */
function without(json: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const comma = commaAfter(json, property) ?? commaAfter(json, siblings[siblings.indexOf(property) - 1]);
  const end = property.offset + property.length;
  const endsLine = /^[ \t,]*\r?\n/.test(json.slice(end));
  const start = endsLine ? json.slice(0, property.offset).trimEnd().length : property.offset;
  const edits = [{ offset: start, length: end - start, content: '' }];
  if (comma !== undefined) edits.push({ offset: comma, length: 1, content: '' });
  return applyEdits(json, edits);
}

/** Sets a value, or takes its key out for undefined. */
export function withValue(json: string, place: string[], value: string | undefined): string {
  const node = findNodeAtLocation(parseTree(json) as Node, place);
  if (value === undefined) return node?.parent ? without(json, node.parent) : json;
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  // A key that was added last would take over the comment at the end of the line before.
  const options = node ? {} : { formattingOptions, getInsertionIndex: () => 0 };
  return applyEdits(json, modify(json, place, value, options));
}
