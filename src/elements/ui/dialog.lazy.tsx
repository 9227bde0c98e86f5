import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { themeProperties } from '../../themes/themes.js';
import type { Runtime } from '../runtime/definition.js';
import { focusedElement, focusInSight, isFocusLost, tryFocus } from './focus.lazy.js';
import { GivenText } from './given-text.js';
import { Icon } from './icon.js';
import { useScreen } from './screen.lazy.js';

interface DialogProps {
  title: string;
  className?: string;
  closeLabel?: string;
  /** Closing it would lose something, so a stray click beside it does not. */
  holdsWork?: boolean;
  children: ReactNode;
}

/** Where the opener is gone or hidden, as a link is after logging in, its element may mark a control to stand in. */
function returnFocus(runtime: Runtime, opener: HTMLElement | null, openerRoot: ParentNode | undefined): void {
  const standIns =
    openerRoot instanceof ShadowRoot ? openerRoot.querySelectorAll<HTMLElement>('[data-refocus]') : [];
  if (![opener, ...standIns].some(tryFocus)) focusInSight(runtime);
}

/** A control that goes away, as "Try again" does, would leave the focus on the inert page. */
function keepFocusWithin(dialog: HTMLDialogElement): MutationObserver {
  const observer = new MutationObserver(() => {
    if (isFocusLost()) tryFocus(dialog.querySelector('h2'));
  });
  observer.observe(dialog, { childList: true, subtree: true });
  return observer;
}

/** The page may have a dialog of its own open, which takes what happens in ours for a reason to close or take the focus back. */
function hideFromPageDialogs(dialog: HTMLDialogElement, signal: AbortSignal): void {
  const onTheWayDown = { capture: true, signal };
  function stopEscape(event: KeyboardEvent): void {
    // What is slotted is the page's own, and may have a use for the key.
    if (event.key === 'Escape' && dialog.contains(event.composedPath()[0] as Node)) event.stopPropagation();
  }
  dialog.addEventListener('focusin', (event) => event.stopPropagation(), { signal });
  addEventListener('keydown', stopEscape, onTheWayDown);
  // Radix asks this before it closes for a press on what is slotted.
  dialog.addEventListener(
    'dismissableLayer.pointerDownOutside',
    (event) => event.preventDefault(),
    onTheWayDown,
  );
}

/** Gives a test of whether a form in the dialog, or the page's slotted content, shows something that the visitor entered. */
function watchEntries(dialog: HTMLDialogElement): () => boolean {
  const edited = new Set<HTMLInputElement>();
  dialog.addEventListener('input', (event) => edited.add(event.composedPath()[0] as HTMLInputElement), true);
  // A pick among our own radio buttons is saved on closing, so it is not lost.
  const wouldBeLost = (field: HTMLInputElement): unknown =>
    !dialog.contains(field) || (field.form && field.type !== 'radio');
  return () =>
    [...edited].some((field) => wouldBeLost(field) && field.value !== '' && field.getClientRects().length);
}

/** A native modal dialog: in the top layer, with the page behind it inert. */
export function Dialog({ title, className, closeLabel, holdsWork, children }: DialogProps): ReactNode {
  const { runtime, shell, site, setDialog } = useScreen();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const hasEntries = useRef<() => boolean>(undefined);
  const close = (): void => shell.modals.show(null);

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = focusedElement();
    const openerRoot = opener?.getRootNode() as ParentNode | undefined;
    const closed = new AbortController();
    hideFromPageDialogs(dialog, closed.signal);
    hasEntries.current = watchEntries(dialog);
    // The lock first, so that the page's styles are computed once for both.
    runtime.lockScroll(dialog, true);
    dialog.showModal();
    setDialog(dialog);
    const observer = keepFocusWithin(dialog);
    return () => {
      closed.abort();
      observer.disconnect();
      dialog.close();
      runtime.lockScroll(dialog, false);
      setDialog(null);
      returnFocus(runtime, opener, openerRoot);
    };
  }, [runtime, setDialog]);

  // A phone's keyboard would cover a list, so only a form's field, marked for it, takes the focus.
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    (dialog.querySelector<HTMLElement>('[data-focus]') ?? dialog.querySelector('h2'))?.focus();
  }, [title]);

  return (
    <dialog
      ref={ref}
      className={className}
      part="dialog"
      lang={site.tag}
      dir={site.dir}
      aria-labelledby="title"
      style={themeProperties(site.brand.theme) as CSSProperties}
      onCancel={(event) => {
        if (event.target === ref.current) close();
      }}
      // A browser may close it without asking, as on a second Escape or a phone's Back.
      onClose={() => {
        if (ref.current?.open === false) close();
      }}
      // Dragging a selection out of a field also ends on the backdrop, and must not close.
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      // Nor must the second half of a double click on the opener.
      onClick={(event) => {
        const isBeside = pressedBackdrop.current && event.detail < 2 && event.target === ref.current;
        if (isBeside && !holdsWork && !hasEntries.current?.()) close();
      }}
    >
      <div className="sheet">
        <div className="heading">
          <h2 id="title" tabIndex={-1}>
            <GivenText text={title} site={site} />
          </h2>
          <button className="close" type="button" aria-label={closeLabel ?? site.t('close')} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
