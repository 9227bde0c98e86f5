import type { ComponentType } from 'react';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';

/** What a modal's lazy file exports. */
export interface ModalView {
  Content: ComponentType<{ modal: Modal }>;
  /** Its own styles, beside the dialog's. */
  css?: string;
}

/** A modal, as the loader knows it. */
export interface ModalKind {
  /** Write its return type out, or the package's declarations reach the view's CSS import. */
  load(): Promise<ModalView>;
  /** The script API cannot open it, and no event tells of it. */
  unlisted?: true;
  /** Fetched once the page is idle, since a first click may want it. */
  warm?: boolean;
  /** The tag whose shadow root draws it, where the page has one. Default: the modal host. */
  drawnIn?: string;
  /** Does what has to come first instead of opening it, and says whether it did. */
  divert?(shell: Shell, modal: Modal): boolean;
  /** Does the next best thing where the modal cannot load, and says whether it did. */
  fallBack?(shell: Shell, modal: Modal): boolean;
}
