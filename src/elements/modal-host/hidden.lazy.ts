import { atom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import type { Connection, Runtime } from '../runtime/definition.js';
import { addModalHost } from './placement.js';

const isHidden = (element: Element | null): boolean =>
  !!element && (getComputedStyle(element).display === 'none' || isHidden(element.parentElement));

const isAdded = (element: Element): boolean => element.hasAttribute('data-added');

/** A modal inside something that the page hides would block the page unseen. */
export const canShowModal = ({ element }: Connection): boolean => isAdded(element) || !isHidden(element);

/** Where the page hides its modal host, adds one that no style of the page's can hide. */
export function replaceHiddenModalHost({ shell: { env, store, modals }, elements }: Runtime): void {
  const inUse = atom((get) =>
    (get(modals.active) ?? get(modals.toasts)[0])
      ? get(elements).filter(({ element }) => element.localName === 'bh-modal-host')
      : [],
  );
  watch(
    store,
    inUse,
    (hosts) => {
      if (hosts.length && !hosts.some(canShowModal)) addModalHost();
      for (const { element } of hosts) {
        if (isAdded(element)) element.style.setProperty('display', 'contents', 'important');
      }
    },
    env.signal,
  );
}
