import type { ReactNode } from 'react';
import type { Attributes } from '../../core/site/site.js';
import { attributesOf, flatten } from '../../elements/runtime/paint.js';

/** The brace too, since a template engine that includes the HTML would work out a label's `{{ 7*7 }}`. */
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '{': '&#123;',
};

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"{]/g, (character) => ENTITIES[character] as string);

/** An undefined attribute is left out, and an empty one stands bare. */
export function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return value === '' ? ` ${key}` : ` ${key}="${escapeHtml(value)}"`;
  });
  return `<${name}${written.join('')}>`;
}

const VOID_TAGS = new Set('area base br col embed hr img input link meta source track wbr'.split(' '));

/**
 * A view's output as HTML, by the painter's rules. Next.js refuses `renderToString` in Server Components and on
 * its edge runtime, and a view, which has no hooks, needs none of it.
 */
export const markupOf = (content: ReactNode): string =>
  flatten(content)
    .map((leaf) => {
      if (typeof leaf === 'string') return escapeHtml(leaf);
      const { type, props } = leaf;
      const start = startTag(type, attributesOf(props));
      return VOID_TAGS.has(type) ? start : `${start}${markupOf(props.children)}</${type}>`;
    })
    .join('');
