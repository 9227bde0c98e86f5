import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { TOAST_DURATION, type Toast } from '../../core/modals/state.js';
import { findElement } from '../runtime/registry.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { focusInSight } from '../ui/focus.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { Icon } from '../ui/icon.js';
import { useScreen } from '../ui/screen.lazy.js';
import { bringToFront, keepPlaced } from '../ui/top-layer.lazy.js';

function ToastItem({ toast }: { toast: Toast }): ReactNode {
  const { runtime, shell, site } = useScreen();
  const { store, modals } = shell;
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const remaining = useRef(TOAST_DURATION);
  const dismiss = useRef(() =>
    store.set(modals.toasts, (all) => all.filter((other) => other !== toast)),
  ).current;

  useEffect(() => {
    if (hovered || focused) return undefined;
    const since = performance.now();
    const timer = setTimeout(dismiss, remaining.current);
    return () => {
      clearTimeout(timer);
      remaining.current -= performance.now() - since;
    };
  }, [hovered, focused, dismiss]);

  function close({ currentTarget }: { currentTarget: Element }): void {
    // Inside a dialog, the dialog keeps the focus.
    if (focused && !currentTarget.closest('dialog')) focusInSight(runtime);
    dismiss();
  }

  return (
    <div
      className="toast"
      part="toast"
      data-type={toast.type}
      lang={site.tag}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <p role={toast.type === 'error' ? 'alert' : undefined}>
        <GivenText text={toast.text} site={site} />
      </p>
      <button className="close" type="button" aria-label={site.t('close')} onClick={close}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function createRegion(): HTMLElement {
  const region = Object.assign(document.createElement('div'), { className: 'toasts', popover: 'manual' });
  region.setAttribute('role', 'status');
  region.setAttribute('aria-atomic', 'false');
  return region;
}

/** Puts the toasts below the header and its open menus. Where those leave no room, they go to the very top. */
function placeBelow(region: HTMLElement, header?: ShadowRoot): void {
  const bottomOf = (selector: string): number =>
    Math.max(
      0,
      ...[...(header?.querySelectorAll(selector) ?? [])].map((box) => box.getBoundingClientRect().bottom),
    );
  const top = Math.max(
    Math.min(bottomOf('[part=header]'), innerHeight / 2),
    bottomOf('[open] > summary + *, :popover-open'),
  );
  const fits = top <= innerHeight / 2 || top + region.offsetHeight < innerHeight;
  region.style.setProperty('--_toast-top', `${fits ? top : 0}px`);
  region.toggleAttribute('data-over-header', !fits);
}

/** The toasts' region moves into an open dialog, outside which nothing can be reached, and its timers run on. */
export function Toasts({ dialog }: { dialog: HTMLDialogElement | null }): ReactNode {
  const { runtime, shell, site } = useScreen();
  const { store, modals } = shell;
  const toasts = useAtomValue(store, modals.toasts);
  const header = findElement(useAtomValue(store, runtime.elements), 'bh-header');
  const home = useRef<HTMLDivElement>(null);
  const [region] = useState(createRegion);
  const [announcing, setAnnouncing] = useState(false);

  useLayoutEffect(() => {
    (dialog?.isConnected ? dialog : home.current)?.append(region);
    return () => region.remove();
  }, [dialog, region]);
  useLayoutEffect(() => region.setAttribute('dir', site.dir), [region, site.dir]);
  useLayoutEffect(() => {
    if (!region.matches(':focus-within')) bringToFront(region);
  }, [dialog, region, toasts.length]);
  useLayoutEffect(() => {
    // A dialog has the header out of reach anyway.
    const menus = dialog ? undefined : header?.root;
    return toasts.length ? keepPlaced(() => placeBelow(region, menus), menus) : undefined;
  }, [dialog, region, toasts.length, header, announcing]);
  // A screen reader announces only what changes in a region that it already knows.
  useEffect(() => {
    const timer = setTimeout(() => setAnnouncing(true), 50);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div ref={home} className="toasts-home">
      {announcing &&
        createPortal(
          toasts.map((toast) => <ToastItem key={toast.id} toast={toast} />),
          region,
        )}
    </div>
  );
}
