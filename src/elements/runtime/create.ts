import { atom } from 'jotai/vanilla';
import type { Shell } from '../../core/shell.js';
import type { Assets, ReactChunk, ReactSide, Runtime } from './definition.js';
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

export function createRuntime(
  shell: Shell,
  modalKinds: Runtime['modalKinds'],
  reactChunk: ReactChunk,
  assets: Assets,
): Runtime {
  let react: ReactSide | undefined;
  const runtime: Runtime = {
    shell,
    assets,
    locate: (get, { href }) => shell.env.files?.locate(href, get(shell.filesUrl)) ?? href,
    sheets: new Map(),
    ...createRegistry(shell),
    configured: shell.env.ready.then(() => new Promise((resolve) => setTimeout(resolve))),
    async loadReact(patience) {
      const { startReact } = await shell.chunks.load(reactChunk, patience);
      return (react ??= startReact(runtime));
    },
    modalKinds,
    openModal(name, props, opener) {
      const kind = modalKinds[name];
      const modal = { name, props: props ?? {}, opener, unlisted: kind?.unlisted };
      if (!kind?.divert?.(shell, modal)) shell.modals.show(modal);
    },
    search: atom({}),
    lockScroll: createScrollLock(),
  };
  return runtime;
}
