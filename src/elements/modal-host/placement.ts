import { atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import type { Runtime, Connection } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';

const TAG = 'bh-modal-host';

const isAdded = (element: Element): boolean => element.hasAttribute('data-added');

const isHidden = (element: Element | null): boolean =>
  !!element && (getComputedStyle(element).display === 'none' || isHidden(element.parentElement));

/** A modal inside something that the page hides would block the page unseen. */
export const canShowModal = ({ element }: Connection): boolean => isAdded(element) || !isHidden(element);

/** The modal host that the page placed itself, as against one that the shell added. */
export const placedModalHost = (elements: Connection[]): Connection | undefined =>
  findElement(
    elements.filter(({ element }) => !isAdded(element)),
    TAG,
  );

function addModalHost(): void {
  const added = document.createElement(TAG);
  added.toggleAttribute('data-added');
  // No style of the page's may hide this one.
  added.style.setProperty('display', 'contents', 'important');
  document.body.append(added);
}

/** Adds a modal host while one is needed and the page shows none, also after the body was swapped. */
export function provideModalHost({ shell, elements }: Runtime): void {
  const { env, store, modals } = shell;
  const hostsIfNeeded = atom(
    (get) =>
      (get(modals.active) ?? get(modals.toasts)[0] ?? (get(modals.notice) || get(modals.isBusy))) &&
      get(elements).filter(({ element }) => element.localName === TAG),
  );
  function provide(): void {
    const hosts = store.get(hostsIfNeeded);
    // One that was added before the tag was defined is not listed yet.
    if (hosts && !hosts.some(canShowModal) && !document.querySelector(`${TAG}[data-added]`)) addModalHost();
  }
  onChange(
    store,
    hostsIfNeeded,
    () => (document.body ? provide() : void env.ready.then(provide)),
    env.signal,
  );
}
