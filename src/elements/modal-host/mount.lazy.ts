import r2wc from '@r2wc/react-to-web-component';
import type { Atom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import type { Connection, ReactSide, Runtime } from '../runtime/definition.js';
import { loadTexts } from '../runtime/texts.js';
import { createLayerState, Layer, type LayerProps, type LayerState, type ModalViews } from './layer.lazy.js';

const TAG = 'bh-modal-layer';

type Lifecycle = new () => HTMLElement & { connectedCallback(): void; disconnectedCallback(): void };

/** An app that shares our React removes tags while it commits, when React allows no root to unmount. */
class LayerElement extends (r2wc<LayerProps>(Layer, { props: { home: undefined } }) as Lifecycle) {
  override connectedCallback(): void {
    // Waits as well, so that a move still unmounts first.
    queueMicrotask(() => super.connectedCallback());
  }

  override disconnectedCallback(): void {
    queueMicrotask(() => super.disconnectedCallback());
  }
}

/** Puts the React layer into a modal host. It has no shadow root of its own, so the page's slots reach it. */
function mount(connection: Connection, state: Atom<LayerState>): void {
  const { root, signal } = connection;
  if (signal.aborted || root.querySelector(TAG)) return;
  if (!customElements.get(TAG)) customElements.define(TAG, LayerElement);
  const layer = Object.assign(document.createElement(TAG), {
    className: 'shell',
    home: { connection, state },
  });
  root.append(layer);
  signal.addEventListener('abort', () => layer.remove());
}

/** Keeps the layer in whichever modal host is in charge, with the texts of its language. */
function follow({ shell }: Runtime, state: Atom<LayerState>): void {
  const { env, store } = shell;
  function show({ home, site }: LayerState): void {
    void loadTexts(shell, site.locale, { canWait: true });
    if (home) mount(home, state);
  }
  // A modal host is listed before it is drawn, and its own markup has to come first.
  watch(store, state, () => queueMicrotask(() => show(store.get(state))), env.signal);
}

export function startModalLayer(runtime: Runtime, views: ModalViews): ReactSide['loadModalTexts'] {
  const { shell } = runtime;
  const state = createLayerState(runtime, views);
  follow(runtime, state);
  return async (options) => void (await loadTexts(shell, shell.store.get(state).site.locale, options));
}
