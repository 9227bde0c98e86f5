// What a sticky header and an overlay do as the page scrolls. The header's place in the page never changes size, so
// nothing moves, and no change of state can undo the scroll that caused it.
import type { PrimitiveAtom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import type { Connection } from '../runtime/definition.js';
import { addStyles } from '../runtime/styles.js';
import { isOn } from '../ui/variant.js';
import css from './compact.css?inline';

/** As in compact.css, in the browser's own text size. */
const ROW_EMS = 3.75;
/** A search field is worth showing whole if it is this many times as wide as the row is high. */
const SEARCH_ROWS = 5;
/** A scroll of fewer pixels is a finger's tremble. */
const SLACK = 8;
const FADE = 200;

/** Keeps anchors and the focus clear of the row. A `scroll-padding` of the page's own outranks this. */
function createClearance(): (height: number) => void {
  const sheet = new CSSStyleSheet();
  let cleared = 0;
  return (height) => {
    if (height === cleared) return;
    cleared = height;
    sheet.replaceSync(`:where(html,body){scroll-padding-top:${height + SLACK}px}`);
    const others = document.adoptedStyleSheets.filter((each) => each !== sheet);
    document.adoptedStyleSheets = height ? [...others, sheet] : others;
  };
}

export function followScrolling(connection: Connection, unfolded: PrimitiveAtom<boolean>): void {
  const { runtime, shell, element, root, attributes, signal, on } = connection;
  if (signal.aborted) return;
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const wrapper = (): HTMLElement => find('[data-wrapper]') as HTMLElement;
  const isStuck = (): boolean => element.hasAttribute('data-stuck');
  const keepClear = createClearance();
  /** The heights of the whole header and, if it is sticky, of the row. */
  let [full, row] = [0, 0];
  /** Where the header's place was when the scroll last had a clear direction. */
  let lastTop = wrapper().getBoundingClientRect().top;
  let isGoingDown = false;

  function stick(): void {
    const { style, offsetHeight } = wrapper();
    const isInUse = find('nav :is([open],:focus-visible)');
    full = (find('header') as HTMLElement).offsetHeight;
    style.setProperty('--_held', `${offsetHeight}px`);
    element.toggleAttribute('data-stuck', true);
    const list = find('nav ul');
    const isFolded = !!list && list.scrollWidth > list.clientWidth && !find('[popovertarget]')?.offsetWidth;
    wrapper().toggleAttribute('data-folded', isFolded);
    shell.store.set(unfolded, isFolded && !!isInUse);
    wrapper().toggleAttribute('data-wide-search', isFolded);
    if ((find('form')?.offsetWidth ?? 0) < SEARCH_ROWS * row) wrapper().removeAttribute('data-wide-search');
    // With enlarged text, the page's own controls take a second row.
    keepClear((find('header') as HTMLElement).offsetHeight);
  }

  function release(): void {
    if (find('[data-action=fold]:focus')) find('nav :is(a,summary)')?.focus({ preventScroll: true });
    element.removeAttribute('data-stuck');
    for (const name of ['data-folded', 'data-wide-search']) wrapper().removeAttribute(name);
    shell.store.set(unfolded, false);
  }

  function update(): void {
    const { top } = wrapper().getBoundingClientRect();
    // A phone lets the page stretch past its end, and the way back is no scroll up.
    const isPastEnd = scrollY + innerHeight > document.documentElement.scrollHeight;
    if (Math.abs(top - lastTop) > SLACK) [isGoingDown, lastTop] = [top < lastTop || isPastEnd, top];
    const isInUse = element.matches('[data-open],:focus-within');
    const leaves = attributes().sticky?.toLowerCase() === 'hide' && isGoingDown && !isInUse;

    if (!isStuck()) full = (find('header') as HTMLElement).offsetHeight;
    // The row takes over when as much of the header is left. One that leaves anyway first scrolls out whole.
    const left = leaves && !isStuck() ? 0 : row;
    const sticks = row > 0 && full > 0 && top < 0 && top + full <= left;
    wrapper().toggleAttribute('data-scrolled', sticks || Math.max(scrollY, -top) > SLACK);
    wrapper().toggleAttribute('data-away', sticks && leaves);
    if (sticks !== isStuck()) (sticks ? stick : release)();
  }

  function onScroll(): void {
    const wasStuck = isStuck();
    update();
    // The controls fade in at their new places, where they would otherwise be seen to jump.
    if (wasStuck !== isStuck()) find('[part=logo]')?.parentElement?.animate({ opacity: [0, 1] }, FADE);
  }

  /** The header's height, and what fits in the row, follow the window's width and what the header shows. */
  function measure(): void {
    if (signal.aborted) return;
    const wasUnfolded = shell.store.get(unfolded);
    // With its border.
    row = isOn(attributes().sticky) ? ROW_EMS * parseFloat(getComputedStyle(element).fontSize) + 1 : 0;
    keepClear(row);
    if (isStuck()) release();
    update();
    if (wasUnfolded && wrapper().hasAttribute('data-folded')) shell.store.set(unfolded, true);
  }

  /** New content may change the header's height, and the browser would not keep the visitor's place through that. */
  function measureInPlace(): void {
    const endOf = (): number => wrapper().getBoundingClientRect().bottom;
    const [before, wasStuck] = [endOf(), isStuck()];
    measure();
    const top = endOf() - before;
    // Even a scroll by nothing would end a smooth one that is under way.
    if (wasStuck && top) scrollBy({ top, behavior: 'instant' });
    lastTop = wrapper().getBoundingClientRect().top;
  }

  function isUnderRow(target: Element): boolean {
    const { top } = target.getBoundingClientRect();
    return top > -1 && top < row;
  }

  addStyles(connection, css);
  measure();
  // The browser went to the address's anchor before this code came.
  const target = document.querySelector(':target');
  if (target && isStuck() && isUnderRow(target)) target.scrollIntoView({ behavior: 'instant' });

  // In the capture phase, since a page may scroll a box of its own and not the window.
  document.addEventListener('scroll', onScroll, { capture: true, passive: true, signal });
  on('focusin', update);
  let width = innerWidth;
  function onResize(): void {
    // A phone's address bar changes only the height.
    if (width !== innerWidth) measure();
    width = innerWidth;
  }
  addEventListener('resize', onResize, { signal });
  for (const changed of [runtime.elements, shell.page.site, shell.auth.loggedIn])
    onChange(shell.store, changed, () => requestAnimationFrame(measureInPlace), signal);
  signal.addEventListener('abort', () => {
    keepClear(0);
    release();
  });
}
