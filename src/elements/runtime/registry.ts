import { atom } from 'jotai/vanilla';
import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site/site.js';
import type { Connection, Runtime } from './definition.js';

export const findElement = (elements: Connection[], tag: string): Connection | undefined =>
  elements.find(({ element }) => element.localName === tag);

const inDocumentOrder = (a: Connection, b: Connection): number =>
  a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1;

/** The first of each of these gives the page its attributes, an earlier one outranking a later. */
const SPEAKING_TAGS = ['bh-header', 'bh-footer'];

/** Keeps the list of a page's elements, and the attributes that they give the page. */
export function createRegistry({ store, page }: Shell): Pick<Runtime, 'elements' | 'register'> {
  const elements = atom<Connection[]>([]);
  let hadSpeaker = false;

  function speakForPage(present: Connection[]): void {
    const speakers = SPEAKING_TAGS.flatMap((tag) => findElement(present, tag) ?? []);
    // With no speaker left the values stay, or a partner's page would turn into ours while its body is swapped.
    if (!speakers.length) return;
    hadSpeaker = true;
    const attributes: Attributes = {};
    for (const speaker of speakers) {
      for (const [name, value] of Object.entries(speaker.attributes())) attributes[name] ||= value;
    }
    store.set(page.attributes, attributes);
  }

  function register(connection: Connection): void {
    if (!connection.inert) {
      const others = store.get(elements).filter((other) => other !== connection);
      const present = (connection.signal.aborted ? others : [...others, connection]).sort(inDocumentOrder);
      speakForPage(present);
      store.set(elements, present);
    }
    // A page without header or footer learns from any tag where the brand's site is.
    const baseUrl = connection.attributes()['base-url'];
    if (baseUrl && !hadSpeaker && !store.get(page.attributes)['base-url']) {
      store.set(page.attributes, { 'base-url': baseUrl });
    }
  }
  return { elements, register };
}
