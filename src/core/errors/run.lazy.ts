import { atom } from 'jotai/vanilla';
import type { WithAuth } from '../auth/state.js';
import type { Chunk } from '../foundation/chunks.js';
import type { Foundation } from '../foundation/index.js';
import { dequeueAll, watch } from '../lib/store.js';
import { leaveBreadcrumb } from '../trace/trail.lazy.js';
import { type Fault, isWorthReporting } from './noise.lazy.js';
import type { Reporter } from './sentry.lazy.js';

const SENTRY: Chunk<typeof import('./sentry.lazy.js')> = () => import('./sentry.lazy.js');

function faultOf(item: unknown): Fault {
  if (item instanceof ErrorEvent)
    return { error: item.error ?? item.message, uncaught: 'onerror', script: item.filename };
  if (item instanceof PromiseRejectionEvent) return { error: item.reason, uncaught: 'onunhandledrejection' };
  // A script's own `error` event, such as jQuery's, may bubble to the window. It names no script.
  return item instanceof Event ? { error: item, uncaught: 'onerror' } : { error: item };
}

/** Sends the page's faults once there is a DSN. The SDK loads with the first that is worth a report. */
export function runErrorReports(shell: Foundation & WithAuth): void {
  const { env, store, config, page, faults } = shell;
  const path = atom((get) => get(page.address).path);
  const reporters = new Map<string, Reporter>();

  async function send(fault: Fault, dsn: string): Promise<void> {
    if (!isWorthReporting(fault, store.get(config).errors?.domains)) return;
    try {
      const { createReporter } = await shell.chunks.load(SENTRY);
      const reporter = reporters.get(dsn) ?? createReporter(shell, dsn);
      reporters.set(dsn, reporter);
      await reporter(fault);
    } catch {
      // To report this, or to let it go uncaught, would loop.
      env.warn('An error report was lost, since the reporting client could not run.');
    }
  }

  function sendWaiting(): void {
    const dsn = store.get(config).errors?.dsn;
    if (dsn) for (const item of dequeueAll(store, faults)) void send(faultOf(item), dsn);
  }

  watch(store, path, (to) => leaveBreadcrumb(shell.trail, 'navigation', { to }), env.signal);
  for (const changed of [config, faults]) watch<unknown>(store, changed, sendWaiting, env.signal);
}
