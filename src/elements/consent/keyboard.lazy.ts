import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { focusedElement, isFocusLost } from '../ui/focus.lazy.js';

/** Makes Tab go on from the top of the page, without scrolling there. */
function focusPageTop(): void {
  const start = document.createElement('span');
  start.tabIndex = -1;
  start.setAttribute('role', 'group');
  start.setAttribute('aria-label', document.title);
  start.style.cssText = 'all:initial!important;position:fixed!important;top:0!important';
  start.addEventListener('blur', () => setTimeout(() => start.remove()));
  // Outside the body, so that it changes no `:first-child` of the page's.
  document.body.before(start);
  start.focus({ preventScroll: true });
}

/**
 * Puts the box early in the Tab order, wherever its tag stands: after the header's skip link, else first.
 * The focus moves only when the visitor presses Tab, and goes back to its place when they leave the box.
 */
export function leadTabToBox({ shell: { env, store, modals }, elements }: Runtime): void {
  const find = (tag: string): ShadowRoot | undefined => findElement(store.get(elements), tag)?.root;
  let offered = false;
  let onFirstStop = false;
  /** Set while the visitor is in the box by our lead. */
  let detour: { from: HTMLElement | null } | undefined;

  function onKey(event: KeyboardEvent): void {
    const wasOnFirstStop = onFirstStop;
    onFirstStop = false;
    if (event.key !== 'Tab' || event.defaultPrevented || store.get(modals.active)) return;
    const stops = [...(find('bh-consent')?.querySelectorAll<HTMLElement>('.card :is(button,a)') ?? [])];
    const [first] = stops;
    if (!first?.getClientRects().length) return;
    const focused = isFocusLost() ? null : focusedElement();

    if (focused && stops.includes(focused)) {
      if (!detour || focused !== (event.shiftKey ? first : stops.at(-1))) return;
      // The browser then makes its own step from there.
      if (detour.from) detour.from.focus({ preventScroll: true });
      else focusPageTop();
      if (detour.from && event.shiftKey) {
        event.preventDefault();
        onFirstStop = true;
        offered = false;
      }
    }
    detour = undefined;
    if (offered || event.shiftKey || (focused && (!wasOnFirstStop || stops.includes(focused)))) return;
    if (!focused && find('bh-header')) onFirstStop = true;
    else {
      first.focus();
      // Behind a modal of the page's own, the box cannot take the focus.
      if (focusedElement() !== first) return;
      event.preventDefault();
      offered = true;
      detour = { from: focused };
    }
  }
  addEventListener('keydown', onKey, { signal: env.signal });
  addEventListener('pointerdown', () => (onFirstStop = false), { capture: true, signal: env.signal });
}

/** Where the box had the focus, or the panel that it opened, Tab goes on from the top of the page. */
export function restartTabAfterChoice({ env, store, consent, modals }: Shell): void {
  let inBox = false;
  const note = (): void => {
    if (!store.get(modals.active)) inBox = !!focusedElement()?.closest('[part=box]');
  };
  note();
  addEventListener('focusin', note, { capture: true, signal: env.signal });

  function onBoxChange(): void {
    if (store.get(consent.boxShown) || !inBox) return;
    inBox = false;
    const byPanel = !!store.get(modals.active);
    // By then React has taken the markup away.
    setTimeout(() => {
      if (!store.get(modals.active) && (byPanel || isFocusLost())) focusPageTop();
    });
  }
  onChange(store, consent.boxShown, onBoxChange, env.signal);
}
