const POLL_INTERVAL = 300;

/** Calls back when the address changes, without patching the page's `history`. */
export function watchAddress(listener: () => void, signal: AbortSignal): void {
  let seen = location.href;
  const check = (): void => {
    if (seen === location.href) return;
    seen = location.href;
    listener();
  };
  // A legacy page may have a global of its own called `navigation`, and a sandboxed frame's has no entry.
  const { navigation } = window as { navigation?: EventTarget & { currentEntry?: unknown } };
  if (navigation?.currentEntry) {
    // The event fires inside the page's pushState; waiting keeps our work out of its router.
    navigation.addEventListener('currententrychange', () => queueMicrotask(check), { signal });
  } else {
    addEventListener('popstate', check, { signal });
    const timer = setInterval(() => {
      if (!document.hidden) check();
    }, POLL_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(timer));
  }
}
