import { atom, type Atom } from 'jotai/vanilla';
import { createAuth, type Auth } from './auth/state.js';
import type { Maintenance } from './config/types.js';
import type { Env } from './env.js';
import { createFoundation, type Foundation } from './foundation.js';
import { maintenanceOf } from './maintenance.js';
import { createProgress, type Progress } from './progress.js';

/** The one owner of state: a page has one, and so has each request, story and test. */
export interface Shell extends Foundation {
  auth: Auth;
  progress: Progress;
  maintenance: Atom<Maintenance>;
  report(error: unknown): void;
}

export function createShell(config: unknown, env: Env): Shell {
  const foundation = createFoundation(env);
  foundation.configure(config);
  return {
    ...foundation,
    auth: createAuth(foundation),
    progress: createProgress(foundation),
    maintenance: atom(
      (get) =>
        get(foundation.config).maintenance ??
        maintenanceOf(get(foundation.page.attributes).maintenance) ??
        'off',
    ),
    report: (error) => console.error('[bh-shell]', error),
  };
}
