import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import { createAuth, type WithAuth } from './auth/state.js';
import type { Calls } from './calls.lazy.js';
import type { ChatProvider } from './chat/provider.js';
import { maintenanceOf, type Maintenance } from './config/maintenance.js';
import { createConsent, type WithConsent } from './consent/state.js';
import { createCurrency, type WithCurrency } from './currency/state.js';
import type { Env } from './env/env.js';
import { createFlags, type WithFlags } from './flags/state.js';
import type { Chunk, LoadOptions } from './foundation/chunks.js';
import { createFoundation, type Foundation } from './foundation/index.js';
import { createModals, type Modals } from './modals/state.js';
import { createNewsletter, type Newsletter } from './newsletter/state.js';
import { createPlaceLookup } from './place/lookup.js';
import type { Place } from './place/reply.js';
import type { SearchProvider } from './search/provider.js';
import { createProgress, type Progress } from './site/progress.js';

/** The one owner of state: a page has one, and so has each request, story and test. */
export interface Shell extends Foundation, WithAuth, WithConsent, WithCurrency, WithFlags {
  modals: Modals;
  newsletter: Newsletter;
  progress: Progress;
  chatProvider: PrimitiveAtom<ChatProvider | null>;
  /** In a record, since jotai would call a function. */
  search: PrimitiveAtom<{ provider?: SearchProvider | null }>;
  maintenance: Atom<Maintenance>;
  /** Every call that the shell makes. It waits for the page, which decides where calls go. */
  calls(options?: LoadOptions): Promise<Calls>;
  /** Where the visitor is, by the region call. Empty on any failure. */
  findPlace(): Promise<Place>;
}

/** Given by the caller, so that a server's bundle holds none of the browser's HTTP client. */
export type CallsChunk = Chunk<typeof import('./calls.lazy.js')>;

export function createShell(config: unknown, env: Env, callsChunk: CallsChunk): Shell {
  const foundation = createFoundation(env);
  foundation.configure(config);
  const flags = createFlags(foundation);
  let calls: Promise<Calls> | undefined;
  const shell: Shell = {
    ...foundation,
    auth: createAuth(foundation),
    consent: createConsent(foundation),
    currency: createCurrency(foundation),
    flags,
    modals: createModals(foundation),
    newsletter: createNewsletter(),
    progress: createProgress(foundation.store),
    chatProvider: atom<ChatProvider | null>(null),
    search: atom({}),
    maintenance: atom(
      (get) =>
        get(foundation.config).maintenance ??
        maintenanceOf(get(foundation.page.attributes).maintenance) ??
        maintenanceOf(get(flags.values)['maintenance-mode']) ??
        'off',
    ),
    async calls(options) {
      const { createCalls } = await foundation.chunks.load(callsChunk, options);
      return (calls ??= createCalls(shell));
    },
    findPlace: createPlaceLookup(foundation, () => shell.calls()),
  };
  return shell;
}
