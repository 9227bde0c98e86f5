import { watchCookies } from '../../core/cookies/watch.js';
import { watchAddress } from '../../core/routes/watch.js';
import { onChange, watch } from '../../core/store.js';
import { once } from '../../core/values.js';
import type { HostPage } from './host-page.js';
import { whenIdle, whenLoaded } from './idle.js';

/** Keeps the shell in step with the page around it. */
export function followPage(host: HostPage): void {
  const { store, env, page, cookies, progress } = host.shell;
  const { signal } = env;
  const readAddress = (): void => store.set(page.address, env.address());

  watchCookies(cookies.sync, signal);
  watchAddress(() => {
    readAddress();
    progress.stop();
  }, signal);
  const language = new MutationObserver(readAddress);
  language.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => language.disconnect());
  void env.ready.then(readAddress);

  onChange(store, page.route, progress.stop, signal);
  addEventListener('pageshow', progress.stop, { signal });

  const startBackground = once(async () => {
    await whenLoaded();
    await whenIdle();
    await (await host.files.background()).startBackground(host);
  });
  watch(store, host.elements, ({ length }) => length && startBackground().catch(() => undefined), signal);
}
