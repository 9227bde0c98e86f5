import { type ComponentType, type ReactNode, useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import type { Warn } from '../../core/lib/warn.js';
import type { Connection, Surface } from './definition.js';
import { whenIdle } from './idle.lazy.js';
import { useAtomValue } from './use-atom-value.lazy.js';

/** A part of an element that only React draws, after hydration. It reaches its place through a portal. */
export type ReactOnlyPart = ComponentType<{ connection: Connection }>;

interface LiveProps<Props> {
  connection: Connection;
  surface: Surface<Props>;
  /** React keeps a mismatched attribute silently, so it must start from exactly these. */
  painted: Props;
  Part?: ReactOnlyPart;
}

function Live<Props>({ connection, surface, painted, Part }: LiveProps<Props>): ReactNode {
  const props = useAtomValue(connection.shell.store, surface.props, painted);
  useLayoutEffect(() => surface.drawn(props), [surface, props]);
  return (
    <>
      {surface.view(props)}
      {Part && <Part connection={connection} />}
    </>
  );
}

/** Hands painted markup over to React, and back to the painter if React crashes. */
function handToReact<Props>(surface: Surface<Props>, connection: Connection, Part?: ReactOnlyPart): void {
  const { shell, signal } = connection;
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
  // In one go: React would replay an event that came before its commit, at a target that the browser has by then
  // cleared, as it does for one that stayed inside a shadow root.
  const root = flushSync(() =>
    hydrateRoot(
      surface.wrapper,
      <Live connection={connection} surface={surface} painted={surface.shown} Part={Part} />,
      {
        onUncaughtError(error) {
          shell.report(error);
          queueMicrotask(() => {
            release();
            if (surface.shown) surface.draw(surface.shown);
          });
        },
        // A browser's translation changes texts. React then renders anew, and the page need not hear of it.
        onRecoverableError: () => undefined,
      },
    ),
  );
  signal.addEventListener('abort', release);
}

/** The painted element answers a click as well as React would, so hydration waits its turn behind one. */
export async function hydrate<Props>(
  surface: Surface<Props>,
  connection: Connection,
  Part?: ReactOnlyPart,
): Promise<void> {
  // With the signal, a busy page does not keep a removed element in memory meanwhile.
  await whenIdle(connection.signal);
  handToReact(surface, connection, Part);
}

/** MooTools' compatibility builds replace `bind` with one that drops arguments, on which React's events throw. */
const isBindBroken = (): boolean => ((...values: number[]) => values.join()).bind(null, 1, 2)(3) !== '1,2,3';

/** Throws where React cannot run. */
export function assertReactCanRun(warn: Warn): void {
  if (!isBindBroken()) return;
  const reason = 'This page replaced Function.prototype.bind, so React cannot run and no modal opens.';
  warn(reason);
  throw new Error(reason);
}
