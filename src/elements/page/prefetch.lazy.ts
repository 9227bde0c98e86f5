import { isSignInPage } from '../../core/routes/login.js';
import { watch } from '../../core/store.js';
import type { HostPage } from './host-page.js';
import { whenIdle } from './idle.lazy.js';

/** Prefetches the shell's same-origin links as they come within 200px of the viewport. */
export function prefetchLinks({ shell, elements }: HostPage): void {
  const { store, page, env } = shell;
  const requested = new Set<string>();

  function prefetch({ href, origin, pathname }: HTMLAnchorElement): void {
    const elsewhere = origin !== location.origin || pathname === location.pathname;
    if (elsewhere || requested.has(href) || isSignInPage(store.get(page.site), pathname)) return;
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
      for (const link of root.querySelectorAll('a[href]:not(.skip,[hreflang])')) observer.observe(link);
    }
  };
  for (const changed of [elements, page.site]) {
    // Later, since an element is listed before it is painted.
    watch<unknown>(store, changed, () => queueMicrotask(observe), env.signal);
  }
  env.signal.addEventListener('abort', () => observer.disconnect());
}
