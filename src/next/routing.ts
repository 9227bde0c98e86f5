'use client';

import { useRouter } from 'next/navigation.js';
import { useEffect } from 'react';

/** Hands the shell's links to the router, and renders Server Components again for a new visitor. */
export function Routing(): null {
  const router = useRouter();
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    function navigate(event: Event): void {
      if (event.defaultPrevented) return;
      event.preventDefault();
      router.push((event as DocumentEventMap['bh-navigate']).detail.path);
    }
    // On the window, so that the app's own listener on the document has the first word.
    window.addEventListener('bh-navigate', navigate, { signal });
    for (const type of ['bh-login', 'bh-logout']) {
      document.addEventListener(type, () => router.refresh(), { signal });
    }
    return () => mounted.abort();
  }, [router]);
  return null;
}
