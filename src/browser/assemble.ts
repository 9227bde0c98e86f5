import type { Env } from '../core/env/env.js';
import { createShell } from '../core/shell.js';
import { createRuntime } from '../elements/runtime/create.js';
import type { Assets, Runtime } from '../elements/runtime/definition.js';
import { MODAL_KINDS, startFeatures } from './features/index.js';
import { watchPage } from './watch-page.js';

/** A shell with every feature's modals. Nothing of it runs yet. */
export function assemble(config: unknown, env: Env, assets: Assets): Runtime {
  const shell = createShell(config, env, () => import('../core/calls.lazy.js'));
  return createRuntime(shell, MODAL_KINDS, assets);
}

/** Starts what the features need before the first paint. */
export function startWatching(runtime: Runtime): void {
  watchPage(runtime.shell);
  startFeatures(runtime);
}
