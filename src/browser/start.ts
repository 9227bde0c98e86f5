import { watch } from '../core/lib/store.js';
import { once } from '../core/lib/values.js';
import { callPage } from '../elements/runtime/call-page.js';
import type { Assets, Runtime } from '../elements/runtime/definition.js';
import { addFonts } from '../themes/fonts.js';
import { assemble, startWatching } from './assemble.js';
import { createConfigReader } from './config-scripts.js';
import { defineElements } from './define.js';
import { createBrowserEnv } from './env/index.js';
import { watchCookies } from './env/watch-cookies.js';
import { choosePace } from './pace.js';
import { createScriptApi } from './script-api/create.js';
import type { QueuedCallback } from './script-api/globals.js';
import type { BhShell } from './script-api/types.js';

/** Starts all that the first paint does not need. A load that failed is tried again when the network returns, and at the next change that needs it. */
function startLater(runtime: Runtime): void {
  const { env, store, cookies, consent, modals, currency, auth } = runtime.shell;
  watchCookies(cookies.sync, env.signal);
  cookies.sync();
  const startBackground = once(async () => {
    await env.ready;
    (await import('./features/background.lazy.js')).startBackground(runtime);
  });
  const tryToStart = (): unknown => startBackground().catch(() => undefined);
  addEventListener('online', tryToStart, { signal: env.signal });
  for (const changed of [runtime.elements, consent.choice, modals.active, currency.code, auth.loggedIn]) {
    watch<unknown>(store, changed, tryToStart, env.signal);
  }
}

/** Starts the page's one shell. Where the script is there twice, in any versions, the first wins. */
export function start(assets: Assets, config: unknown = {}): BhShell {
  if (window.BhShell?.version) return window.BhShell;

  const runtime = assemble(config, createBrowserEnv(), assets);
  const api = (window.BhShell = createScriptApi(runtime));
  const readConfig = createConfigReader(runtime.shell);
  readConfig();
  void runtime.shell.env.ready.then(readConfig);
  startWatching(runtime);

  const pace = choosePace();
  pace(() => {
    startLater(runtime);
    // Last of all, since a new font lays the page's text out again.
    pace(() => addFonts(assets.fonts));
  });
  defineElements((_, { inert }) => {
    // A config script may have been parsed since the last tag. Looking for one at each of 10,000 prices is too slow.
    if (!inert) readConfig();
    return runtime;
  }, pace);

  const queued = window.bhQueue;
  const push = (...callbacks: QueuedCallback[]): void => callbacks.forEach((run) => callPage(() => run(api)));
  window.bhQueue = { push };
  if (Array.isArray(queued)) push(...(queued as QueuedCallback[]));
  return api;
}
