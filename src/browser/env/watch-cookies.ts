/** Calls back when cookies may have changed: in this tab, another one, or on a sibling subdomain. */
export function watchCookies(listener: () => void, signal: AbortSignal): void {
  const { cookieStore } = window as { cookieStore?: EventTarget };
  cookieStore?.addEventListener('change', listener, { signal });
  for (const type of ['pageshow', 'focus', 'visibilitychange']) addEventListener(type, listener, { signal });
  if (cookieStore) return;
  const timer = setInterval(() => {
    if (!document.hidden) listener();
  }, 1000);
  signal.addEventListener('abort', () => clearInterval(timer));
}
