import { atom, type Getter } from 'jotai/vanilla';
import { once } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import type { Assets, Load, Runtime } from './definition.js';
import { createRegistry } from './registry.js';

function createScrollLock(): Runtime['lockScroll'] {
  const holders = new Set<object>();
  let undo: (() => void) | undefined;
  return (holder, locked) => {
    if (locked) holders.add(holder);
    else holders.delete(holder);
    if (holders.size) undo ??= stopScrolling();
    else {
      undo?.();
      undo = undefined;
    }
  };
}

/** Stops the page from scrolling, without moving it. Returns its undo. */
function stopScrolling(): () => void {
  const { documentElement: html, body } = document;
  // The viewport takes its overflow from the body unless the root has one of its own.
  const scroller = getComputedStyle(html).overflow === 'visible' ? body : html;
  const scrollbarShown =
    innerWidth > (visualViewport?.width ?? innerWidth) * (visualViewport?.scale ?? 1) + 1;
  const undos = [override(scroller, 'overflow-x', 'hidden'), override(scroller, 'overflow-y', 'hidden')];
  if (scrollbarShown) undos.push(override(html, 'scrollbar-gutter', 'stable'));
  return () => undos.forEach((undo) => undo());
}

function override(element: HTMLElement, property: string, value: string): () => void {
  const { style } = element;
  const previous = style.getPropertyValue(property);
  const priority = style.getPropertyPriority(property);
  style.setProperty(property, value, 'important');
  return () => {
    style.setProperty(property, previous, priority);
    if (!element.getAttribute('style')) element.removeAttribute('style');
  };
}

function createChunkCache({ store }: Shell): Pick<Runtime, 'load' | 'loaded'> {
  const chunks = atom(new Map<Load<unknown>, unknown>());
  return {
    loaded: <Chunk>(get: Getter, load: Load<Chunk>) => get(chunks).get(load) as Chunk | undefined,
    async load<Chunk>(load: Load<Chunk>) {
      const chunk = (store.get(chunks).get(load) as Chunk | undefined) ?? (await load());
      if (!store.get(chunks).has(load)) store.set(chunks, (known) => new Map(known).set(load, chunk));
      return chunk;
    },
  };
}

export function createRuntime(shell: Shell, modalKinds: Runtime['modalKinds'], assets: Assets): Runtime {
  return {
    shell,
    assets,
    sheets: new Map(),
    lacksFonts: atom(false),
    ...createRegistry(shell),
    ...createChunkCache(shell),
    configured: shell.env.ready.then(() => new Promise((resolve) => setTimeout(resolve))),
    loadReact: once(async () => {
      const chunk = await import('./react.lazy.js');
      chunk.assertReactCanRun(shell.env.warn);
      return chunk;
    }),
    modalKinds,
    openModal(name, props, opener) {
      const kind = modalKinds[name];
      const modal = { name, props: props ?? {}, opener, unlisted: kind?.unlisted };
      if (!kind?.divert?.(shell, modal)) shell.modals.show(modal);
    },
    search: atom({}),
    lockScroll: createScrollLock(),
  };
}
