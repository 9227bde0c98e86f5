import { atom, type Atom } from 'jotai/vanilla';
import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site.js';
import { once } from '../../core/values.js';
import type { Connection } from '../base/definition.js';
import { lockScroll } from '../ui/scroll-lock.js';
import type { Files } from './files.js';

/** What the elements of one page share, besides the shell's state. */
export interface HostPage {
  shell: Shell;
  files: Files;
  sheets: Map<string, CSSStyleSheet>;
  /** The elements on the page, in document order. Prices, which come by the thousand, are left out. */
  elements: Atom<Connection[]>;
  /** Notes that an element arrived, changed or left. */
  register(connection: Connection): void;
  loadReact: Files['react'];
  loadScreens: Files['screens'];
  /** The page scrolls again once every holder has let go. */
  lockScroll(holder: object, locked: boolean): void;
}

export const findElement = (elements: Connection[], tag: string): Connection | undefined =>
  elements.find(({ element }) => element.localName === tag);

const inDocumentOrder = (a: Connection, b: Connection): number =>
  a.element.compareDocumentPosition(b.element) & 2 ? 1 : -1;

/** MooTools' compatibility builds replace `bind` with one that drops arguments, on which React's events throw. */
const isBindBroken = (): boolean => ((...values: number[]) => values.join()).bind(null, 1, 2)(3) !== '1,2,3';

export function createHostPage(shell: Shell, files: Files): HostPage {
  const { store, page, env } = shell;
  const elements = atom<Connection[]>([]);
  const scrollHolders = new Set<object>();
  let unlockScroll: (() => void) | undefined;

  function speakForPage(speakers: (Connection | undefined)[]): void {
    const attributes: Attributes = {};
    for (const speaker of speakers) {
      for (const [name, value] of Object.entries(speaker?.attributes() ?? {})) attributes[name] ||= value;
    }
    // With no speaker left the values stay, or a partner's page would turn into ours while its body is swapped.
    if (speakers.some(Boolean)) store.set(page.attributes, attributes);
  }

  const needingReact = <Chunk>(load: () => Promise<Chunk>): (() => Promise<Chunk>) =>
    once(async () => {
      if (!isBindBroken()) return load();
      const reason = 'This page replaced Function.prototype.bind, so React cannot run and no modal opens.';
      env.warn(reason);
      throw new Error(reason);
    });

  return {
    shell,
    files,
    sheets: new Map(),
    elements,
    register(connection) {
      if (connection.element.localName !== 'bh-price') {
        const others = store.get(elements).filter((other) => other !== connection);
        const present = (connection.signal.aborted ? others : [...others, connection]).sort(inDocumentOrder);
        speakForPage(['bh-header', 'bh-footer'].map((tag) => findElement(present, tag)));
        store.set(elements, present);
      }
      // A page without header or footer learns from any tag where the brand's site is.
      const baseUrl = connection.attributes()['base-url'];
      const spoken = store.get(page.attributes);
      if (baseUrl && !('brand' in spoken) && !spoken['base-url'])
        store.set(page.attributes, { 'base-url': baseUrl });
    },
    loadReact: needingReact(files.react),
    loadScreens: needingReact(files.screens),
    lockScroll(holder, locked) {
      if (locked) scrollHolders.add(holder);
      else scrollHolders.delete(holder);
      if (scrollHolders.size) unlockScroll ??= lockScroll();
      else {
        unlockScroll?.();
        unlockScroll = undefined;
      }
    },
  };
}
