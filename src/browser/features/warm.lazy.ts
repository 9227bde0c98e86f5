import { atom } from 'jotai/vanilla';
import { fillRegion } from '../../core/currency/prices.lazy.js';
import { watch, whenTrue } from '../../core/lib/store.js';
import { isFile } from '../../core/site/files.js';
import { isSignInPage } from '../../core/site/login.js';
import { prepareModals } from '../../elements/modal-host/prepare.lazy.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { savesData, whenIdle, whenLoaded } from '../../elements/runtime/idle.lazy.js';
import { findElement } from '../../elements/runtime/registry.js';

/** Prefetches the shell's links to same-origin pages as they come within 200px of the viewport. */
function prefetchLinks({ shell, elements }: Runtime): void {
  const { store, config, page, env } = shell;
  const requested = new Set<string>();

  function prefetch({ href, origin, pathname }: HTMLAnchorElement): void {
    if (store.get(config).prefetch === false) return;
    const elsewhere = origin !== location.origin || pathname === location.pathname;
    // Each element may have a brand of its own, with its own logout link.
    const signsInOrOut = store.get(elements).some(({ site }) => isSignInPage(site(), pathname));
    if (elsewhere || isFile(pathname) || requested.has(href) || signsInOrOut) return;
    requested.add(href);
    document.head.append(Object.assign(document.createElement('link'), { rel: 'prefetch', href }));
  }

  const observer = new IntersectionObserver(
    async (entries) => {
      await whenIdle();
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) prefetch(target as HTMLAnchorElement);
    },
    { rootMargin: '200px' },
  );
  const observe = (): void => {
    observer.disconnect();
    for (const { root } of store.get(elements)) {
      for (const link of root.querySelectorAll(
        'a[href]:not([data-action=skip],nav details a,[hreflang],[data-action=logout])',
      ))
        observer.observe(link);
    }
  };
  for (const changed of [elements, page.site]) {
    // Later, since an element is listed before it is painted.
    watch<unknown>(store, changed, () => queueMicrotask(observe), env.signal);
  }
  env.signal.addEventListener('abort', () => observer.disconnect());
}

/** Once the page is idle, fetches what a first click would otherwise wait for. Prices alone need none of it. */
export async function warmWhenIdle(runtime: Runtime): Promise<void> {
  const { shell, elements } = runtime;
  const { env, store } = shell;
  const hasElements = atom((get) => get(elements).length);
  await whenTrue(store, hasElements, env.signal);
  await whenLoaded();
  await whenIdle();
  if (['bh-header', 'bh-currency'].some((tag) => findElement(store.get(elements), tag)))
    void fillRegion(shell);
  if (savesData()) return;
  await prepareModals(runtime);
  await whenIdle();
  prefetchLinks(runtime);
}
