import r2wc from '@r2wc/react-to-web-component';
import type { Atom } from 'jotai/vanilla';
import type { Connection } from '../runtime/definition.js';
import { Layer, type LayerProps } from './layer.lazy.js';
import type { Scene } from './scene.js';

const TAG = 'bh-modal-layer';

/** Puts the React layer into a modal host. It has no shadow root of its own, so the host's slots reach it. */
export function mount(connection: Connection, scene: Atom<Scene>): void {
  const { root, signal } = connection;
  if (signal.aborted || root.querySelector(TAG)) return;
  if (!customElements.get(TAG))
    customElements.define(TAG, r2wc<LayerProps>(Layer, { props: { home: undefined } }));
  const layer = Object.assign(document.createElement(TAG), {
    className: 'shell',
    home: { connection, scene },
  });
  root.append(layer);
  signal.addEventListener('abort', () => layer.remove());
}
