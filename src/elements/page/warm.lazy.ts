import { fillRegion } from '../../core/currency/upkeep.lazy.js';
import { watch } from '../../core/store.js';
import { findElement, type HostPage } from './host-page.js';
import { savesData, whenIdle, whenLoaded } from './idle.lazy.js';
import { prefetchLinks } from './prefetch.lazy.js';

async function warm(host: HostPage): Promise<void> {
  const { shell } = host;
  const showsCurrency = (): boolean =>
    ['bh-header', 'bh-currency'].some((tag) => findElement(shell.store.get(host.elements), tag));
  const prepareModals = (): Promise<void> =>
    host.loadScreens().then(() => shell.store.set(shell.modals.warmed, true));
  const steps: (() => unknown)[] = [() => showsCurrency() && fillRegion(shell)];
  if (!savesData())
    steps.push(host.loadReact, host.loadScreens, prepareModals, shell.api, () => prefetchLinks(host));

  await whenLoaded();
  for (const step of steps) {
    await whenIdle();
    // Each is a courtesy: whatever needs it asks again. A slow call holds up nothing after it.
    const done = Promise.resolve()
      .then(step)
      .catch(() => undefined);
    if (step !== steps[0]) await done;
  }
}

/** Once the page is idle, fetches what a first click would otherwise wait for. Prices alone need none of it. */
export function warmWhenIdle(host: HostPage): void {
  let started = false;
  watch(
    host.shell.store,
    host.elements,
    ({ length }) => {
      if (started || !length) return;
      started = true;
      void warm(host);
    },
    host.shell.env.signal,
  );
}
