import { atom } from 'jotai/vanilla';
import type { WithAuth } from '../auth/state.js';
import type { Foundation } from '../foundation/index.js';
import { watch } from '../lib/store.js';
import { leaveBreadcrumb } from '../trace/trail.lazy.js';
import { type Fault, isWorthReporting } from './noise.lazy.js';
import type { Reporter } from './sentry.lazy.js';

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
  const hold = faults.send;
  const dsn = atom((get) => get(config).errors?.dsn);
  const path = atom((get) => get(page.address).path);

  function sendTo(target: string): (item: unknown) => Promise<void> {
    let reporter: Reporter | undefined;
    return async (item) => {
      const fault = faultOf(item);
      if (!isWorthReporting(fault, store.get(config).errors?.domains)) return;
      try {
        const { createReporter } = await import('./sentry.lazy.js');
        await (reporter ??= createReporter(shell, target))(fault);
      } catch {
        // To report this, or to let it go uncaught, would loop.
        env.warn('An error report was lost, since the reporting client could not run.');
      }
    };
  }

  function connect(target: string | undefined): void {
    const usable = target && /^https?:\/\/\w+(:\w*)?@.+\/\d+$/.test(target);
    if (target && !usable) env.warn('Ignored errors.dsn: expected a DSN such as https://key@example.com/1.');
    faults.send = usable ? sendTo(target) : hold;
    if (usable) faults.waiting.splice(0).forEach(faults.send);
  }

  watch(store, path, (to) => leaveBreadcrumb(store, 'navigation', { to }), env.signal);
  watch(store, dsn, connect, env.signal);
}
