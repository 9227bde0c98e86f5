import { watch } from '../../core/lib/store.js';
import { isSignInPage } from '../../core/site/login.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { whenIdle } from '../../elements/runtime/idle.lazy.js';

/** Prefetches the shell's same-origin links as they come within 200px of the viewport. */
export function prefetchLinks({ shell, elements }: Runtime): void {
  const { store, config, page, env } = shell;
  const requested = new Set<string>();

  function prefetch({ href, origin, pathname }: HTMLAnchorElement): void {
    if (store.get(config).prefetch === false) return;
    const elsewhere = origin !== location.origin || pathname === location.pathname;
    // Each element may have a brand of its own, with its own logout link.
    const signsInOrOut = store.get(elements).some(({ site }) => isSignInPage(site(), pathname));
    if (elsewhere || requested.has(href) || signsInOrOut) return;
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
      for (const link of root.querySelectorAll('a[href]:not(.skip,.panel a,[hreflang],[data-action=logout])'))
        observer.observe(link);
    }
  };
  for (const changed of [elements, page.site]) {
    // Later, since an element is listed before it is painted.
    watch<unknown>(store, changed, () => queueMicrotask(observe), env.signal);
  }
  env.signal.addEventListener('abort', () => observer.disconnect());
}
