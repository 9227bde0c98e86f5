import type { Runtime } from '../runtime/definition.js';
import { focusedElement } from './focus.lazy.js';

/** Of a taller element, this many pixels at its top are enough. */
const SHOWN_HEIGHT = 48;
const GAP = 8;
/** A smooth scroll, or a banner that the scroll brings, has come to rest after this many still frames. */
const STILL_FRAMES = 10;

/** How far an element has to rise to be clear of a card. */
function overlap(element: Element, card: Element): number {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  const cover = card.getBoundingClientRect();
  if (right <= cover.left || left >= cover.right || top >= innerHeight) return 0;
  const hidden = Math.min(bottom, top + SHOWN_HEIGHT) - cover.top;
  return hidden > 0 ? hidden + GAP : 0;
}

function uncover(element: Element, card: HTMLElement): void {
  const distance = overlap(element, card);
  if (!distance) return;
  const { scrollY } = window;
  scrollBy({ top: distance, behavior: 'instant' });
  const left = overlap(element, card);
  if (!left) return;
  // The element is fixed, or in a scroller of its own, so the scroll was in vain.
  if (left === distance) scrollTo({ top: scrollY, behavior: 'instant' });
  // There, and at the page's end, the card gives way instead.
  card.style.translate = '';
  card.style.translate = `0 ${overlap(element, card)}px`;
}

/** Keeps the keyboard's focus from lying behind a floating card, such as the consent box (WCAG 2.4.11). */
export function keepFocusUncovered({ shell: { env, store, modals }, elements }: Runtime): void {
  const cards = (): HTMLElement[] =>
    store
      .get(elements)
      .flatMap(({ root }) => [
        ...root.querySelectorAll<HTMLElement>('[data-wrapper] [popover=manual]:not([role=listbox])'),
      ]);
  let frame = 0;

  function follow(lastTop?: number, stillFrames = 0): void {
    const focused = focusedElement();
    if (focused?.matches(':focus-visible') && !store.get(modals.active)) {
      for (const card of cards()) {
        if (card.matches(':popover-open') && !card.contains(focused)) uncover(focused, card);
      }
    }
    const top = focused?.getBoundingClientRect().top;
    const still = top === lastTop ? stillFrames + 1 : 0;
    if (still < STILL_FRAMES) frame = requestAnimationFrame(() => follow(top, still));
  }

  const stop = (): void => cancelAnimationFrame(frame);
  function restart(): void {
    stop();
    for (const card of cards()) card.style.removeProperty('translate');
    frame = requestAnimationFrame(() => follow());
  }

  const options = { capture: true, passive: true, signal: env.signal };
  // A move inside one shadow root is not told to the window, so Tab counts too.
  addEventListener('keydown', ({ key }) => (key === 'Tab' ? restart() : stop()), options);
  // A card that moved back under a pointer's press would lose the click.
  addEventListener(
    'focusin',
    () => {
      if (focusedElement()?.matches(':focus-visible')) restart();
    },
    options,
  );
  for (const type of ['wheel', 'touchmove']) addEventListener(type, stop, options);
}
