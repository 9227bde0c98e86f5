import { atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import type { Runtime, Connection } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';

const TAG = 'bh-modal-host';

/** The modal host that the page placed itself, as against one that the shell added. */
export const placedModalHost = (elements: Connection[]): Connection | undefined =>
  findElement(
    elements.filter(({ element }) => !element.hasAttribute('data-added')),
    TAG,
  );

export function addModalHost(): void {
  const added = document.createElement(TAG);
  added.toggleAttribute('data-added');
  document.body.append(added);
}

/** Adds a modal host while one is needed and the page has none, also after the body was swapped. */
export function provideModalHost({ shell, elements }: Runtime): void {
  const { env, store, modals } = shell;
  const missing = atom(
    (get) => !!(get(modals.active) ?? get(modals.toasts)[0]) && !findElement(get(elements), TAG),
  );
  const provide = (): void => {
    if (store.get(missing)) addModalHost();
  };
  onChange(store, missing, () => (document.body ? provide() : void env.ready.then(provide)), env.signal);
}
