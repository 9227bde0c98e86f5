import type { ScriptFiles } from '../core/env/env.js';
import { adoptPrefetched, type Prefetched } from '../core/handover/prefetched.js';
import { watch } from '../core/lib/store.js';
import { isRecord } from '../core/lib/values.js';
import type { Shell } from '../core/shell.js';
import type { Assets, Runtime } from '../elements/runtime/definition.js';
import { runPageCallback } from '../elements/runtime/page-callback.js';
import { addFonts } from '../themes/fonts.js';
import { assemble, defineElements, startWatching } from './assemble.js';
import { watchCookies } from './cookies.js';
import { createBrowserEnv } from './env.js';
import { BACKGROUND } from './features/background.js';
import { createScriptApi } from './script-api/create.js';
import type { BhShell, QueuedCallback } from './script-api/types.js';

function configureFrom(script: HTMLElement, { env, configure }: Shell, json: unknown): void {
  if (isRecord(json) && json.filesUrl && env.files?.maySetFilesUrl(script) === false) {
    delete json.filesUrl;
    env.warn('Ignored filesUrl in markup, since this page guards its scripts. Give it to BhShell.configure.');
  }
  configure(json);
}

/** Gives a function that takes in each config script not yet seen; they may stand before or after ours. */
function createConfigReader(shell: Shell): () => void {
  const seen = new WeakSet<Element>();
  return () => {
    for (const script of document.querySelectorAll<HTMLElement>(
      'script[data-bh-config],script[data-bh-state]',
    )) {
      if (seen.has(script)) continue;
      try {
        // Trimming drops the byte order mark of a file that a template included.
        const json: unknown = JSON.parse(script.textContent.trim());
        if (script.hasAttribute('data-bh-state')) adoptPrefetched(shell, json as Prefetched);
        else configureFrom(script, shell, json);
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

/** A tab that is hidden meanwhile gets no frames, and nor does a frame that is out of sight. */
const LONGEST_FRAME = 500;

const afterNextFrame: Schedule = (work) => {
  const frame = new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME);
  });
  void frame.then(() => setTimeout(work));
};

/**
 * On a page that is already showing, the header and the consent box should not wait for the other tags, or for the
 * fonts, which lay all the page's text out again. On the benchmark's phone that would cost them 140 ms.
 */
function chooseSchedule(): Schedule {
  const hasPainted = document.readyState !== 'loading' || performance.getEntriesByType('paint').length > 0;
  return hasPainted && !document.hidden && document.querySelector('bh-header') ? afterNextFrame : atOnce;
}

/** Starts all that the first paint does not need. */
async function startLater(runtime: Runtime): Promise<void> {
  const { env, chunks, cookies } = runtime.shell;
  watchCookies(cookies.sync, env.signal);
  cookies.sync();
  await env.ready;
  (await chunks.load(BACKGROUND, { canWait: true })).startBackground(runtime);
}

function provideFonts({ shell: { env, store, filesUrl }, assets, locate }: Runtime): void {
  watch(store, filesUrl, () => addFonts((name) => locate(store.get, assets.fonts[name])), env.signal);
}

/** Starts the page's one shell. Where the script is there twice, in any versions, the first wins. */
export function start(assets: Assets, config: unknown = {}, files?: ScriptFiles): BhShell {
  if (window.BhShell?.version) return window.BhShell;

  const runtime = assemble(config, createBrowserEnv(files), assets);
  const api = (window.BhShell = createScriptApi(runtime));
  const readConfig = createConfigReader(runtime.shell);
  readConfig();
  void runtime.shell.env.ready.then(readConfig);
  startWatching(runtime);

  const schedule = chooseSchedule();
  schedule(() => {
    void startLater(runtime);
    // Last of all, since a new font lays the page's text out again.
    schedule(() => provideFonts(runtime));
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
