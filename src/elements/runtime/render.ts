import type { Atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import type { Connection, Definition } from './definition.js';
import { paint } from './paint.js';
import { setPopover } from './popover.js';
import type { Surface } from './surface.js';

/** Keeps an element's markup current: by painting, until the visitor reaches for it and React takes over. */
export function render<Props>(
  { view, inert }: Definition<Props>,
  connection: Connection,
  props: Atom<Props>,
): void {
  const { runtime, shell, root, signal } = connection;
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
      if (box) requestAnimationFrame(() => setPopover(box, true));
    },
  };
  surface.wrapper.className = 'shell';

  const repaint = (): void => {
    try {
      if (!surface.hydrated) surface.draw(shell.store.get(props));
    } catch (error) {
      // React would crash alike, and replace the link between a visitor's press and release.
      surface.closedToReact = true;
      shell.report(error);
    }
  };
  onChange(shell.store, props, repaint, signal);
  repaint();
  if (inert) return;

  for (const type of ['pointerover', 'focusin'] as const) {
    // A failed load is no fault here: the painted element works, and the next reach tries again.
    connection.on(type, async () =>
      (await runtime.loadReact().catch(() => undefined))?.hydrate(surface, connection),
    );
  }
}
