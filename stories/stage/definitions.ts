import { COMMON_ATTRIBUTES } from '../../dist/module/elements/runtime/definition.js';
import { DEFINITIONS as LISTED } from '../../dist/module/browser/features/index.js';
import type { Tag } from '../examples/index.js';

export const DEFINITIONS = Object.fromEntries(LISTED.map((definition) => [definition.tag, definition]));

export const attributesOf = (tag: Tag): string[] => [
  ...COMMON_ATTRIBUTES,
  ...(DEFINITIONS[tag]?.attributes ?? []),
];
