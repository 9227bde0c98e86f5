import { atom, type Atom } from 'jotai/vanilla';
import { type ReactNode, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { ScreenKey } from '../../i18n/screen-translator.lazy.js';
import type { Translate } from '../../i18n/translate.js';
import type { Connection } from '../runtime/definition.js';
import type { ModalView } from '../runtime/modal-kind.js';
import { addStyles } from '../runtime/styles.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import dialogCss from '../ui/dialog.css?inline';
import fieldCss from '../ui/field.css?inline';
import { ScreenContext } from '../ui/screen.lazy.js';
import { Boundary } from './boundary.lazy.js';
import type { Scene } from './scene.lazy.js';
import toastsCss from './toasts.css?inline';
import { Toasts } from './toasts.lazy.js';
import { translatorAtom } from './translator.lazy.js';

const LAYER_CSS = dialogCss + fieldCss + toastsCss;

export interface LayerProps {
  home: { connection: Connection; scene: Atom<Scene> };
}

/** Renders into another element's shadow root, whose parts and properties then style it. */
function Within({ owner, children }: { owner: Connection; children: ReactNode }): ReactNode {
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

/** The scene, with those of its chunks that have arrived. */
function withChunks(
  { runtime }: Connection,
  scene: Atom<Scene>,
): Atom<Scene & { view?: ModalView; t?: Translate<ScreenKey> }> {
  const translator = translatorAtom(
    runtime,
    atom((get) => get(scene).site.locale),
  );
  return atom((get) => {
    const { kind } = get(scene);
    return { ...get(scene), view: kind && runtime.loaded(get, kind.load), t: get(translator) };
  });
}

/** The active modal and the toasts. */
export function Layer({ home: { connection, scene } }: LayerProps): ReactNode {
  const { runtime, shell, element } = connection;
  const loadedScene = useMemo(() => withChunks(connection, scene), [connection, scene]);
  const { home, modal, owner, site, view, t } = useAtomValue(shell.store, loadedScene);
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
        {owner ? <Within owner={owner}>{content}</Within> : content}
      </Boundary>
      <Toasts dialog={dialog} />
    </ScreenContext>
  );
}
