import type { Runtime } from './definition.js';

export function createScrollLock(): Runtime['lockScroll'] {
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
