import { adoptPrefetched, type Prefetched } from '../core/handover/prefetched.js';
import { watch } from '../core/lib/store.js';
import { once } from '../core/lib/values.js';
import type { Shell } from '../core/shell.js';
import type { Assets, Runtime } from '../elements/runtime/definition.js';
import { runPageCallback } from '../elements/runtime/page-callback.js';
import { addFonts } from '../themes/fonts.js';
import { assemble, defineElements, startWatching } from './assemble.js';
import { watchCookies } from './cookies.js';
import { createBrowserEnv } from './env.js';
import { createScriptApi } from './script-api/create.js';
import type { BhShell, QueuedCallback } from './script-api/types.js';

/** Gives a function that takes in each config script not yet seen; they may stand before or after ours. */
function createConfigReader(shell: Shell): () => void {
  const seen = new WeakSet<Element>();
  return () => {
    for (const script of document.querySelectorAll('script[data-bh-config],script[data-bh-state]')) {
      if (seen.has(script)) continue;
      try {
        // Trimming drops the byte order mark of a file that a template included.
        const json: unknown = JSON.parse(script.textContent.trim());
        if (script.hasAttribute('data-bh-state')) adoptPrefetched(shell, json as Prefetched);
        else shell.configure(json);
      } catch (error) {
        // The parser may have delivered only a part so far.
        if (document.readyState === 'loading') continue;
        shell.env.warn(
          `Ignored the data-bh-config script, which is not valid JSON: ${(error as Error).message}`,
        );
      }
      seen.add(script);
    }
  };
}

/** Runs work now, or in a task of its own after the next frame. */
export type Schedule = (work: () => void) => void;

const atOnce: Schedule = (work) => work();

/** A hidden tab gets no frames, so being hidden ends the wait too. */
const afterNextFrame: Schedule = (work) => {
  const waiting = new AbortController();
  const run = (): void => {
    if (!waiting.signal.aborted) setTimeout(work);
    waiting.abort();
  };
  requestAnimationFrame(run);
  document.addEventListener('visibilitychange', run, { signal: waiting.signal });
  if (document.hidden) run();
};

/**
 * On a long page that is already showing, the header and the consent box should not wait for the rest: the
 * footer is out of sight, and adding a font lays all the page's text out again. Elsewhere these cost little.
 */
function chooseSchedule(): Schedule {
  const hasPainted = document.readyState !== 'loading' || performance.getEntriesByType('paint').length > 0;
  const isShowing = hasPainted && !document.hidden && !!document.querySelector('bh-header');
  return isShowing && document.body.scrollHeight > 2 * innerHeight ? afterNextFrame : atOnce;
}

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

  const schedule = chooseSchedule();
  runtime.shell.store.set(runtime.lacksFonts, true);
  schedule(() => {
    startLater(runtime);
    // Last of all, since a new font lays the page's text out again.
    schedule(() => {
      addFonts(assets.fonts);
      runtime.shell.store.set(runtime.lacksFonts, false);
    });
  });
  defineElements((_, { isPlainText }) => {
    // A config script may have been parsed since the last tag. Looking for one at each of 10,000 prices is too slow.
    if (!isPlainText) readConfig();
    return runtime;
  }, schedule);

  const queued = window.bhQueue;
  const push = (...callbacks: QueuedCallback[]): void =>
    callbacks.forEach((run) => runPageCallback(() => run(api)));
  window.bhQueue = { push };
  if (Array.isArray(queued)) push(...(queued as QueuedCallback[]));
  return api;
}
