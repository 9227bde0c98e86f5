import type { Atom } from 'jotai/vanilla';
import type { ReactNode } from 'react';
import { onChange } from '../../core/store.js';
import type { Connection, Definition } from './definition.js';
import { paint } from './paint.js';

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
  /** Set once React has had its one turn, or is to get none. */
  offered?: boolean;
  draw(props: Props): void;
  drawn(props: Props): void;
}

/** Keeps an element's markup current: by painting, until the visitor reaches for it and React takes over. */
export function render<Props>(
  { view, inert }: Definition<Props>,
  connection: Connection,
  props: Atom<Props>,
): void {
  const { host, shell, root, signal } = connection;
  const surface: Surface<Props> = {
    wrapper: root.querySelector('.shell') ?? root.appendChild(document.createElement('span')),
    props,
    view,
    draw(next) {
      paint(surface.wrapper, view(next));
      surface.drawn(next);
    },
    drawn(next) {
      surface.shown = next;
      // The top layer is out of reach of a transformed or clipped ancestor. Entering it computes styles, so it
      // waits for the frame, which does that anyway.
      const box = !inert && root.querySelector<HTMLElement>('.shell [popover=manual]');
      if (box) requestAnimationFrame(() => box.isConnected && box.togglePopover?.(true));
    },
  };
  surface.wrapper.className = 'shell';

  const repaint = (): void => {
    try {
      if (!surface.hydrated) surface.draw(shell.store.get(props));
    } catch (error) {
      // React would crash alike, and replace the link between a visitor's press and release.
      surface.offered = true;
      shell.report(error);
    }
  };
  onChange(shell.store, props, repaint, signal);
  repaint();
  if (inert) return;

  for (const type of ['pointerover', 'focusin'] as const) {
    // A failed load is no fault here: the painted element works, and the next reach tries again.
    connection.on(type, async () =>
      (await host.loadReact().catch(() => undefined))?.hydrate(surface, connection),
    );
  }
}
