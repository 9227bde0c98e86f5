import type { AuthProvider } from '../../core/auth/provider.js';
import type { AuthStatus, Persona } from '../../core/auth/state.js';
import type { ChatProvider } from '../../core/chat/provider.js';
import type { Consent, ConsentByGroup } from '../../core/config/consent.js';
import type { Maintenance } from '../../core/config/maintenance.js';
import type { Changes, Config } from '../../core/config/types.js';
import type { FlagStatus } from '../../core/flags/state.js';
import type { PageMeta } from '../../core/head/meta.lazy.js';
import type { RequestOptions } from '../../core/http/client.lazy.js';
import type { Customer } from '../../core/lib/customer.js';
import type { Toast } from '../../core/modals/state.js';
import type { SearchProvider } from '../../core/search/provider.js';
import type { Locale } from '../../i18n/locales.js';
import type { ModalName } from '../features/names.js';

export interface ShellState {
  brand: string;
  locale: Locale;
  persona: Persona;
  authStatus: AuthStatus;
  user: Customer | null;
  /** The visitor's currency: the selected one, else the region's. */
  currency: string | null;
  consent: ConsentByGroup;
  modal: ModalName | null;
  maintenance: Maintenance;
}

/** `window.BhShell`, and the module's `shell`. */
export interface BhShell {
  version: string;
  /** Merges settings deeply into the config; null unsets a key. */
  configure(config: Changes<Config>): void;
  /** The same object until something changes. */
  getState(): ShellState;
  /** Returns its undo. */
  subscribe(listener: (state: ShellState) => void): () => void;
  /** The bidding modals take `title` and `href`; the login screens take `next`. */
  openModal(name: ModalName, props?: Record<string, unknown>): void;
  closeModal(): void;
  toast(text: string, options?: Pick<Toast, 'type'>): void;
  /** Selects a currency by its code, or none. */
  setCurrency(code: string | null): void;
  openConsent(): void;
  /** An object changes the groups that it names; a list grants exactly those in it. */
  setConsent(groups: Partial<Consent> | Record<string, boolean> | readonly string[]): void;
  /** Writes the page's head, in place of what the server or an earlier call wrote. */
  setPage(meta: PageMeta): Promise<void>;
  logout(): Promise<void>;
  /** An authenticated call. Rejects, unless it answers 2xx, with an error that has `code` and `response`. */
  request(path: string | URL, init?: RequestOptions): Promise<Response>;
  /** The same, parsed, and cached under `key` until logout. */
  query<Result = unknown>(key: string, path: string | URL, options?: { fresh?: boolean }): Promise<Result>;
  /** A flag's current value, or the fallback. `bh-flags-change` tells when to ask again. */
  flag<Value = unknown>(key: string, fallback: Value): Value;
  /** `closed` while the config has no `flags.clientId`. */
  flagStatus(): FlagStatus;
  /** Sends a custom event to the flag service, with performance consent only. */
  track(name: string, data?: unknown, metricValue?: number): void;
  /** Functions that take the place of the account calls, or null for the built-in ones. */
  setAuthProvider(provider: AuthProvider | null): void;
  /** Gives the header's search its suggestions, in place of `endpoints.suggest`; null undoes that. */
  setSearchProvider(provider: SearchProvider | null): void;
  /** A support chat other than Intercom. */
  setChatProvider(provider: ChatProvider | null): void;
}
