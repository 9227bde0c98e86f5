import { atom, type Atom } from 'jotai/vanilla';
import { Component, type ReactNode, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { mergeAttributes, type Site } from '../../core/site/site.js';
import type { TranslateScreen } from '../../i18n/screen-translator.lazy.js';
import type { Connection, ModalView, Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { addStyles } from '../runtime/styles.js';
import { translatorFor } from '../runtime/translator.lazy.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import dialogCss from '../ui/dialog.css?inline';
import fieldCss from '../ui/field.css?inline';
import { ScreenContext } from '../ui/screen.lazy.js';
import { canShowModal, placedModalHost } from './placement.js';
import toastsCss from './toasts.css?inline';
import { Toasts } from './toasts.lazy.js';

/** What the modal layer has to show, where, and in whose brand and language. */
export interface LayerState {
  /** The modal host in charge. */
  home: Connection | undefined;
  modal: Modal | null;
  view: ModalView | undefined;
  /** The element that draws the modal in place of the modal host. */
  owner: Connection | undefined;
  site: Site;
}

export type ModalViews = Partial<Record<string, ModalView>>;

export const createLayerState = (
  { shell, elements, modalKinds }: Runtime,
  views: ModalViews,
): Atom<LayerState> =>
  atom((get) => {
    const present = get(elements).filter(canShowModal);
    const home = placedModalHost(present) ?? findElement(present, 'bh-modal-host');
    const modal = get(shell.modals.active);
    const kind = modalKinds[modal?.name ?? ''];
    const owner = findElement(present, kind?.drawnIn ?? '');
    const attributes = mergeAttributes((owner ?? home)?.attributes() ?? {}, modal?.opener ?? {});
    return { home, modal, view: views[modal?.name ?? ''], owner, site: shell.page.siteFor(get, attributes) };
  });

interface BoundaryProps {
  shell: Shell;
  modal: Modal | null;
  children: ReactNode;
}

/** A modal that crashes is reported and closed, and the next one gets a fresh start. */
class Boundary extends Component<BoundaryProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = (): { crashed: boolean } => ({ crashed: true });

  override componentDidCatch(error: unknown): void {
    const { report, modals, store, page } = this.props.shell;
    report(error);
    modals.show(null);
    modals.toast(store.get(page.site).t('formError'), { type: 'error' });
  }

  override componentDidUpdate({ modal }: BoundaryProps): void {
    if (this.state.crashed && modal !== this.props.modal) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}

const LAYER_CSS = dialogCss + fieldCss + toastsCss;

export interface LayerProps {
  home: { connection: Connection; state: Atom<LayerState> };
}

/** Renders into another element's shadow root, whose parts and properties then style it. */
function InShadowRootOf({ owner, children }: { owner: Connection; children: ReactNode }): ReactNode {
  const [frame, setFrame] = useState<Element>();
  useLayoutEffect(() => {
    const added = owner.root.appendChild(
      Object.assign(document.createElement('span'), { className: 'shell' }),
    );
    setFrame(added);
    return () => added.remove();
  }, [owner]);
  return frame && createPortal(children, frame);
}

/** The state, with its translator once that has arrived. */
function withTexts(
  { shell }: Connection,
  state: Atom<LayerState>,
): Atom<LayerState & { t?: TranslateScreen }> {
  let t: TranslateScreen | undefined;
  return atom((get) => {
    // While another language loads the last one stays, so that an open form keeps what was typed.
    t = translatorFor(shell, get, get(state).site.locale) ?? t;
    return { ...get(state), t };
  });
}

/** The active modal and the toasts. */
export function Layer({ home: { connection, state } }: LayerProps): ReactNode {
  const { runtime, shell, element } = connection;
  const loadedState = useMemo(() => withTexts(connection, state), [connection, state]);
  const { home, modal, owner, site, view, t } = useAtomValue(shell.store, loadedState);
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const screen = useMemo(
    () => t && { runtime, shell, element, site, t, setDialog },
    [runtime, shell, element, site, t],
  );

  // Ahead of the dialog's own layout effect, which opens it.
  useInsertionEffect(() => {
    addStyles(connection, LAYER_CSS);
    if (owner) addStyles(owner, LAYER_CSS);
    if (view?.css) addStyles(owner ?? connection, view.css);
  }, [connection, owner, view]);
  if (home !== connection || !screen) return null;

  const content = modal && view && <view.Content modal={modal} />;
  return (
    <ScreenContext value={screen}>
      <Boundary shell={shell} modal={modal}>
        {owner ? <InShadowRootOf owner={owner}>{content}</InShadowRootOf> : content}
      </Boundary>
      <Toasts dialog={dialog} />
    </ScreenContext>
  );
}
