import type { Definition, Runtime } from './definition.js';
import type { ModalKind } from './modal-kind.js';

/** What a feature brings to the loader. Work that can wait for the page is a function in a lazy file instead. */
export interface Feature {
  tags?: Definition[];
  modals?: Record<string, ModalKind>;
  /** Runs once, before any tag is defined. */
  start?(runtime: Runtime): void;
}
