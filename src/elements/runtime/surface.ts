import type { Atom } from 'jotai/vanilla';
import type { ReactNode } from 'react';

/** An element's markup, as the painter and React hand it to each other. */
export interface Surface<Props> {
  /** React hydrates this, never the shadow root, where a text mismatch would leave two copies. */
  wrapper: Element;
  props: Atom<Props>;
  view(props: Props): ReactNode;
  /** The props that the markup shows. */
  shown?: Props;
  /** Set while React draws. */
  hydrated?: boolean;
  /** React hydrates an element once at most, and never one whose view has thrown. */
  closedToReact?: boolean;
  draw(props: Props): void;
  drawn(props: Props): void;
}
