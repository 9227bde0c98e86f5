import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { focusedElement, isFocusLost } from '../ui/focus.lazy.js';
import { addTabDetour } from '../ui/tab-detour.lazy.js';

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

/** Puts the box early in the Tab order, wherever its tag stands: after the header's skip link, else first. */
export function putBoxInTabOrder({ shell: { env, store, modals }, elements }: Runtime): void {
  const find = (tag: string): ShadowRoot | undefined => findElement(store.get(elements), tag)?.root;
  let isOnFirstStop = false;
  // Someone who has used the skip link, or the pointer, is no longer on their way in.
  for (const type of ['pointerdown', 'click'])
    addEventListener(type, () => (isOnFirstStop = false), { capture: true, signal: env.signal });
  addTabDetour(
    {
      findBox: () => (store.get(modals.active) ? null : find('bh-consent')?.querySelector('[part=box]')),
      startsAt(from) {
        const isSecondPress = isOnFirstStop;
        isOnFirstStop = !from;
        return find('bh-header') ? !!from && isSecondPress : !from;
      },
      focusElsewhere: focusPageTop,
    },
    env.signal,
  );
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
