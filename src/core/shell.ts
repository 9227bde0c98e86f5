import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Api } from './api.lazy.js';
import { createAuth, type Auth } from './auth/state.js';
import type { ChatProvider } from './chat/provider.js';
import type { Maintenance } from './config/types.js';
import { createConsent, type ConsentState } from './consent/state.js';
import { createCurrency, type Currency } from './currency/state.js';
import type { Env } from './env.js';
import { createFlags, type Flags } from './flags/state.js';
import { createFoundation, type Foundation } from './foundation.js';
import { maintenanceOf } from './maintenance.js';
import { openModal } from './modals/open.js';
import { createModals, type Modal, type Modals } from './modals/state.js';
import { createNewsletter, type Newsletter } from './newsletter/state.js';
import { createProgress, type Progress } from './progress.js';
import { createRelay, type Relay } from './relay.js';
import { linkUrl } from './routes/links.js';
import type { Attributes } from './site.js';
import { once } from './values.js';

/** The one owner of state: a page has one, and so has each request, story and test. */
export interface Shell extends Foundation {
  auth: Auth;
  consent: ConsentState;
  currency: Currency;
  flags: Flags;
  modals: Modals;
  newsletter: Newsletter;
  progress: Progress;
  chatProvider: PrimitiveAtom<ChatProvider | null>;
  maintenance: Atom<Maintenance>;
  /** Every call that the shell makes. It waits for the page, which decides where calls go. */
  api(): Promise<Api>;
  openModal(name: Modal['name'], props?: Modal['props'], opener?: Attributes): void;
  logout(): Promise<void>;
  /** Errors, and the window's error events, on their way to error reporting. */
  faults: Relay<unknown>;
  /** Logs and reports a fault of the shell's own, or of a server that it called. */
  report(error: unknown): void;
}

export function createShell(config: unknown, env: Env): Shell {
  const foundation = createFoundation(env);
  const { store, page } = foundation;
  foundation.configure(config);
  const flags = createFlags(foundation);
  const shell: Shell = {
    ...foundation,
    auth: createAuth(foundation),
    consent: createConsent(foundation),
    currency: createCurrency(foundation),
    flags,
    modals: createModals(foundation),
    newsletter: createNewsletter(),
    progress: createProgress(foundation),
    chatProvider: atom<ChatProvider | null>(null),
    maintenance: atom(
      (get) =>
        get(foundation.config).maintenance ??
        maintenanceOf(get(page.attributes).maintenance) ??
        maintenanceOf(get(flags.values)['maintenance-mode']) ??
        'off',
    ),
    api: once(async () => (await env.chunks.api()).createApi(shell)),
    openModal: (name, props, opener) => openModal(shell, { name, props: props ?? {}, opener }),
    logout: () =>
      shell.api().then(
        (api) => api.logout(),
        () => env.navigate(linkUrl(store.get(page.site), 'logout')),
      ),
    faults: createRelay(),
    report: (error) => {
      console.error('[bh-shell]', error);
      shell.faults.send(error);
    },
  };
  return shell;
}
