import { atom } from 'jotai/vanilla';
import type { Shell } from '../../core/shell.js';
import { mergeAttributes } from '../../core/site/site.js';
import type { Connection, Runtime } from './definition.js';

export const findElement = (elements: Connection[], tag: string): Connection | undefined =>
  elements.find(({ element }) => element.localName === tag);

const inDocumentOrder = (a: Connection, b: Connection): number =>
  a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1;

/** Keeps the list of a page's elements, and the attributes that they give the page. */
export function createRegistry(
  { store, page }: Shell,
  pageTags: string[],
): Pick<Runtime, 'elements' | 'register'> {
  const elements = atom<Connection[]>([]);
  let hadPageTag = false;

  function setPageAttributes(present: Connection[]): void {
    const first = pageTags.flatMap((tag) => findElement(present, tag) ?? []);
    // With no such tag left the values stay, or a partner's page would turn into ours while its body is swapped.
    if (!first.length) return;
    hadPageTag = true;
    store.set(page.attributes, mergeAttributes(...first.map((tag) => tag.attributes())));
  }

  function register(connection: Connection): void {
    if (!connection.isPlainText) {
      const others = store.get(elements).filter((other) => other !== connection);
      const present = (connection.signal.aborted ? others : [...others, connection]).sort(inDocumentOrder);
      setPageAttributes(present);
      store.set(elements, present);
    }
    // A page without such a tag learns from any tag where the brand's site is.
    const baseUrl = connection.attributes()['base-url'];
    if (baseUrl && !hadPageTag && !store.get(page.attributes)['base-url']) {
      store.set(page.attributes, { 'base-url': baseUrl });
    }
  }
  return { elements, register };
}
