import type { Persona } from '../../core/auth/state.js';
import type { Config, Maintenance } from '../../core/config/types.js';
import { recordAtom } from '../../core/store.js';
import type { Locale } from '../../i18n/locales.js';
import type { HostPage } from './host-page.js';

declare const __VERSION__: string;

export interface ShellState {
  brand: string;
  locale: Locale;
  persona: Persona;
  maintenance: Maintenance;
}

/** `window.BhShell`, and the module's `shell`. */
export interface BhShell {
  version: string;
  /** Merges settings deeply into the config; null unsets a key. */
  configure(config: Config): void;
  /** The same object until something changes. */
  getState(): ShellState;
  /** Returns its undo. */
  subscribe(listener: (state: ShellState) => void): () => void;
}

/** A host's callback that throws is the host's error, and must not stop the shell or other callbacks. */
export function callHost(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

export function createApi({ shell }: HostPage): BhShell {
  const { store, page, auth } = shell;
  const state = recordAtom<ShellState>((get) => ({
    brand: get(page.site).brand.id,
    locale: get(page.site).locale,
    persona: get(auth.persona),
    maintenance: get(shell.maintenance),
  }));
  return {
    version: __VERSION__,
    configure: shell.configure,
    getState: () => store.get(state),
    subscribe: (listener) => store.sub(state, () => callHost(() => listener(store.get(state)))),
  };
}
