import { fillRegion } from '../../core/currency/upkeep.lazy.js';
import { watch } from '../../core/lib/store.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { savesData, whenIdle, whenLoaded } from '../../elements/runtime/idle.lazy.js';
import { findElement } from '../../elements/runtime/registry.js';
import { prefetchLinks } from './prefetch-links.lazy.js';

async function warm(runtime: Runtime): Promise<void> {
  const { shell } = runtime;
  const { store } = shell;
  // Each step is a courtesy, so a failure passes: whatever needs its result asks again.
  const ignore = (): void => undefined;

  await whenLoaded();
  await whenIdle();
  const showsCurrency = ['bh-header', 'bh-currency'].some((tag) =>
    findElement(store.get(runtime.elements), tag),
  );
  if (showsCurrency) fillRegion(shell).catch(ignore);
  if (savesData()) return;

  const likelyModals = Object.values(runtime.modalKinds).flatMap((kind) => (kind?.warm ? [kind.load] : []));
  const steps = [
    runtime.loadReact,
    () => Promise.all(likelyModals.map(runtime.load)),
    async () => store.set(shell.modals.warmed, true),
    shell.calls,
    async () => prefetchLinks(runtime),
  ];
  for (const step of steps) {
    await whenIdle();
    await step().catch(ignore);
  }
}

/** Once the page is idle, fetches what a first click would otherwise wait for. Prices alone need none of it. */
export function warmWhenIdle(runtime: Runtime): void {
  let started = false;
  watch(
    runtime.shell.store,
    runtime.elements,
    ({ length }) => {
      if (started || !length) return;
      started = true;
      void warm(runtime);
    },
    runtime.shell.env.signal,
  );
}
