import { onChange } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { focusedElement, focusInSight, tryFocus } from '../ui/focus.lazy.js';

/** Tab has other work in these, or the visitor is in the middle of something. */
const BUSY =
  'form,input,textarea,select,iframe,[contenteditable],dialog,[role=dialog],[role=alertdialog],[popover]';

/**
 * The banner's markup is in the footer, and tabbing that far scrolls the footer into view, which hides the banner.
 * So while it shows, it takes its turn after the control from which the visitor next presses Tab.
 * The result hides the banner, and gives the focus back if the banner had it.
 */
export function putBannerInTabOrder({ shell: { env, store, newsletter }, elements }: Runtime): () => void {
  let before: HTMLElement | null = null;
  const findBanner = (): HTMLElement | null | undefined =>
    findElement(store.get(elements), 'bh-footer')?.root.querySelector('.invitation');

  function enter(event: KeyboardEvent, banner: HTMLElement, focused: HTMLElement): void {
    if (event.key !== 'Tab' || event.shiftKey || (before && before !== focused) || focused.closest(BUSY))
      return;
    if (!tryFocus(banner.querySelector('button'))) return;
    before = focused;
    event.preventDefault();
  }

  function leave(event: KeyboardEvent, banner: HTMLElement, focused: HTMLElement): void {
    const buttons = [...banner.querySelectorAll('button')];
    const isTabOut = event.key === 'Tab' && focused === buttons.at(event.shiftKey ? 0 : -1);
    if (!isTabOut && event.key !== 'Escape') return;
    const returned = tryFocus(before);
    if (!returned) focusInSight();
    // After a plain Tab, the browser itself moves on from there.
    if (!returned || event.shiftKey || !isTabOut) event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [banner, focused] = [findBanner(), focusedElement()];
    if (!banner || !focused || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey)
      return;
    if (banner.contains(focused)) leave(event, banner, focused);
    else enter(event, banner, focused);
  }
  // On the window, so that the page's own handlers come first.
  addEventListener('keydown', onKeyDown, { signal: env.signal });
  onChange(store, newsletter.bannerShown, () => (before = null), env.signal);

  return () => {
    const back = before;
    const hadFocus = findBanner()?.contains(focusedElement());
    store.set(newsletter.bannerShown, false);
    if (hadFocus && !tryFocus(back)) focusInSight();
  };
}
