import { onChange } from '../core/lib/store.js';
import type { Shell } from '../core/shell.js';
import { watchAddress } from './env/watch-address.js';

/** Keeps the shell in step with the page's address and language, and hears its errors. */
export function watchPage({ store, env, page, progress, faults }: Shell): void {
  const { signal } = env;
  const readAddress = (): void => store.set(page.address, env.address());

  watchAddress(() => {
    readAddress();
    progress.stop();
  }, signal);
  const language = new MutationObserver(readAddress);
  language.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => language.disconnect());
  if (document.readyState === 'loading') void env.ready.then(readAddress);

  onChange(store, page.route, progress.stop, signal);
  addEventListener('pageshow', progress.stop, { signal });
  for (const type of ['error', 'unhandledrejection']) {
    addEventListener(type, (event) => faults.send(event), { signal });
  }
}
