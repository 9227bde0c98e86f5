import { type ReactNode, useLayoutEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { Store } from '../../core/lib/store.js';
import type { Connection } from './definition.js';
import { whenIdle } from './idle.lazy.js';
import type { Surface } from './surface.js';
import { useAtomValue } from './use-atom-value.lazy.js';

interface LiveProps<Props> {
  store: Store;
  surface: Surface<Props>;
  /** React keeps a mismatched attribute silently, so it must start from exactly these. */
  painted: Props;
}

function Live<Props>({ store, surface, painted }: LiveProps<Props>): ReactNode {
  const props = useAtomValue(store, surface.props, painted);
  useLayoutEffect(() => surface.drawn(props), [surface, props]);
  return surface.view(props);
}

/** Hands painted markup over to React, and back to the painter if React crashes. */
function handToReact<Props>(surface: Surface<Props>, { shell, signal }: Connection): void {
  if (surface.closedToReact || !surface.shown || signal.aborted) return;
  surface.closedToReact = surface.hydrated = true;

  const release = (): void => {
    if (!surface.hydrated) return;
    surface.hydrated = false;
    root.unmount();
    // React never removes its listeners from a container, so the element gets a new one.
    const fresh = surface.wrapper.cloneNode() as Element;
    surface.wrapper.replaceWith(fresh);
    surface.wrapper = fresh;
  };
  const root = hydrateRoot(
    surface.wrapper,
    <Live store={shell.store} surface={surface} painted={surface.shown} />,
    {
      onUncaughtError(error) {
        shell.report(error);
        queueMicrotask(() => {
          release();
          if (surface.shown) surface.draw(surface.shown);
        });
      },
      // A browser's translation changes texts. React then renders anew, and the host need not hear of it.
      onRecoverableError: () => undefined,
    },
  );
  signal.addEventListener('abort', release);
}

/** The painted element answers a click as well as React would, so hydration waits its turn behind one. */
export async function hydrate<Props>(surface: Surface<Props>, connection: Connection): Promise<void> {
  if (surface.closedToReact) return;
  await whenIdle();
  handToReact(surface, connection);
}
