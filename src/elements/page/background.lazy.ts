import type { HostPage } from './host-page.js';
import { savesData, whenIdle } from './idle.js';
import { prefetchLinks } from './prefetch.lazy.js';

/** The work that can wait until the page is idle. */
export async function startBackground(host: HostPage): Promise<void> {
  if (savesData()) return;
  await whenIdle();
  // Warming is a courtesy: whatever needs a chunk asks for it again.
  await host.loadReact().catch(() => undefined);
  prefetchLinks(host);
}
