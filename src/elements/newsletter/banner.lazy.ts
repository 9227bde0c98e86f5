import type { Atom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { focusedElement, focusInSight } from '../ui/focus.lazy.js';
import { addTabDetour } from '../ui/tab-detour.lazy.js';

/** Tab has other work in these, or the visitor is in the middle of something. */
const BUSY =
  'form,input,textarea,select,iframe,[contenteditable],dialog,[role=dialog],[role=alertdialog],[popover]';

/**
 * The banner's markup is in the footer, and tabbing that far scrolls the footer into view, which hides the banner.
 * So while it shows, it takes its turn after the control from which the visitor next presses Tab.
 * The result hides the banner, and gives the focus back if the banner had it.
 */
function putBannerInTabOrder(runtime: Runtime): () => void {
  const { shell, elements } = runtime;
  const { env, store, newsletter } = shell;
  const findBox = (): Element | null | undefined =>
    findElement(store.get(elements), 'bh-footer')?.root.querySelector('[part=banner]');
  const { goBack, reset } = addTabDetour(
    {
      findBox,
      startsAt: (from) => !from?.closest(BUSY),
      focusElsewhere: () => focusInSight(runtime),
      alwaysReturns: true,
    },
    env.signal,
  );
  return () => {
    const hadFocus = findBox()?.contains(focusedElement());
    store.set(newsletter.bannerShown, false);
    if (hadFocus) goBack();
    reset();
  };
}

const TRIGGER = '[data-bh-newsletter-trigger]';

function isInViewport(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return element.getClientRects().length > 0 && bottom >= 0 && top < innerHeight;
}

/** Triggers are looked up anew each time, since a page's router replaces them. */
function hasReachedTrigger(): boolean {
  const triggers = [...document.querySelectorAll(TRIGGER)];
  return triggers.length ? triggers.some(isInViewport) : scrollY >= innerHeight;
}

/** Shows the banner from its trigger on, until the footer, which has the same form, comes into view. */
export function showBannerWhenDue(runtime: Runtime, mayShow: Atom<boolean>): void {
  const { shell, elements } = runtime;
  const { env, store, page, newsletter } = shell;
  const hideBanner = putBannerInTabOrder(runtime);
  let frame = 0;

  function measure(): void {
    frame = 0;
    const footer = findElement(store.get(elements), 'bh-footer')?.element;
    const isDue = footer && store.get(mayShow) && hasReachedTrigger() && !isInViewport(footer);
    if (isDue) store.set(newsletter.bannerShown, true);
    else hideBanner();
  }
  const measureInNextFrame = (): unknown => (frame ||= requestAnimationFrame(measure));

  const options = { capture: true, passive: true, signal: env.signal };
  for (const type of ['scroll', 'resize', 'load'])
    addEventListener(type, () => store.get(mayShow) && measureInNextFrame(), options);
  for (const changed of [mayShow, elements, page.route])
    watch<unknown>(store, changed, measureInNextFrame, env.signal);
}
