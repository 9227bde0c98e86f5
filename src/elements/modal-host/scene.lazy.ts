import { atom, type Atom } from 'jotai/vanilla';
import type { Modal } from '../../core/modals/state.js';
import type { Attributes, Site } from '../../core/site/site.js';
import type { Connection, Runtime } from '../runtime/definition.js';
import type { ModalKind } from '../runtime/modal-kind.js';
import { findElement } from '../runtime/registry.js';
import { canShowModal } from './hidden.lazy.js';
import { placedModalHost } from './placement.js';

/** What the modal layer has to show, where, and in whose brand and language. */
export interface Scene {
  /** The modal host in charge. */
  home: Connection | undefined;
  modal: Modal | null;
  kind: ModalKind | undefined;
  /** The element that draws the modal in place of the modal host. */
  owner: Connection | undefined;
  site: Site;
}

export const createScene = ({ shell, elements, modalKinds }: Runtime): Atom<Scene> =>
  atom((get) => {
    const present = get(elements).filter(canShowModal);
    const home = placedModalHost(present) ?? findElement(present, 'bh-modal-host');
    const modal = get(shell.modals.active);
    const kind = modalKinds[modal?.name ?? ''];
    const owner = findElement(present, kind?.drawnIn ?? '');
    const attributes: Attributes = { ...modal?.opener };
    for (const [name, value] of Object.entries((owner ?? home)?.attributes() ?? {})) {
      if (value) attributes[name] = value;
    }
    return { home, modal, kind, owner, site: shell.page.siteFor(get, attributes) };
  });
