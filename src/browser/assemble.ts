import type { Env } from '../core/env/env.js';
import { enqueue, onChange } from '../core/lib/store.js';
import { type CallsChunk, createShell, type Shell } from '../core/shell.js';
import { createRuntime } from '../elements/runtime/create.js';
import type { Assets, ReactChunk, Runtime } from '../elements/runtime/definition.js';
import { defineElement, type FindRuntime } from '../elements/runtime/element.js';
import { DEFINITIONS, MODAL_KINDS, startFeatures } from './features/index.js';

const CALLS: CallsChunk = () => import('../core/calls.lazy.js');
const REACT: ReactChunk = () => import('./features/react.lazy.js');

const POLL_INTERVAL = 300;

/** Calls back when the address changes, without patching the page's `history`. */
function watchAddress(listener: () => void, signal: AbortSignal): void {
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

/** Keeps the shell in step with the page's address and language, and hears its errors. */
function watchPage({ store, env, page, progress, faults }: Shell): void {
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
    addEventListener(type, (event) => enqueue(store, faults, event), { signal });
  }
}

/** A shell with every feature's modals. Nothing of it runs yet. */
export function assemble(config: unknown, env: Env, assets: Assets): Runtime {
  const shell = createShell(config, env, CALLS);
  return createRuntime(shell, DEFINITIONS, MODAL_KINDS, REACT, assets);
}

/** Starts what the features need before the first paint. */
export function startWatching(runtime: Runtime): void {
  watchPage(runtime.shell);
  startFeatures(runtime);
}

/** Defines the tags of the first screen at once, and the others when `schedule` says. */
export function defineElements(
  findRuntime: FindRuntime,
  schedule = (work: () => void): void => work(),
): void {
  const define = (inFirstScreen: boolean): void => {
    for (const definition of DEFINITIONS) {
      if (!!definition.inFirstScreen === inFirstScreen) defineElement(definition, findRuntime);
    }
  };
  define(true);
  schedule(() => define(false));
}
