import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { AuthProvider, CaptchaProvider, LoginReply } from '../../core/auth/provider.js';
import type { AuthStatus, Persona } from '../../core/auth/state.js';
import type { ChatProvider } from '../../core/chat/provider.js';
import type { Consent, ConsentByGroup } from '../../core/config/consent.js';
import type { Changes, Config } from '../../core/config/index.js';
import type { Maintenance } from '../../core/config/maintenance.js';
import type { ShellEventMap } from '../../core/env/events.js';
import type { FlagStatus } from '../../core/flags/state.js';
import type { PageMeta } from '../../core/head/meta.lazy.js';
import type { RequestOptions } from '../../core/http/client.lazy.js';
import type { Customer } from '../../core/lib/customer.js';
import type { Toast } from '../../core/modals/state.js';
import type { SearchProvider } from '../../core/search/provider.js';
import type { Direction, Locale } from '../../i18n/locales.js';
import type { ModalName, TagAttributes } from '../features/index.js';

export interface ShellState {
  brand: string;
  locale: Locale;
  dir: Direction;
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
  /** An object changes the groups and services that it names; a list grants exactly those in it. */
  setConsent(groups: Partial<Consent> | Record<string, boolean> | readonly string[]): void;
  /** Writes the page's head, in place of what the server or an earlier call wrote. */
  setPage(meta: PageMeta): Promise<void>;
  /** Takes what the login call would answer, from a flow of the page's own, and goes on as after the form. */
  signIn(reply: LoginReply): Promise<void>;
  logout(): Promise<void>;
  /** An authenticated call. Rejects, unless it answers 2xx, with an error that has `code` and `response`. */
  request(path: string | URL, init?: RequestOptions): Promise<Response>;
  /** The same, parsed, and cached under `key` until logout. */
  query<Result = unknown>(key: string, path: string | URL, options?: { fresh?: boolean }): Promise<Result>;
  /** An access token that has not run out, for a WebSocket or another SDK. `fresh` refreshes first. */
  getAccessToken(options?: { fresh?: boolean }): Promise<string>;
  /** A flag's current value, or the fallback. `bh-flags-change` tells when to ask again. */
  flag<Value = unknown>(key: string, fallback: Value): Value;
  /** `closed` while the config has no `flags.clientId`. */
  flagStatus(): FlagStatus;
  /** Sends a custom event to the flag service, with performance consent only. */
  track(name: string, data?: unknown, metricValue?: number): void;
  /** Functions that take the place of the account calls, or null for the built-in ones. */
  setAuthProvider(provider: AuthProvider | null): void;
  /** Asked for a token before each submit of the login, create-account, reset and newsletter forms; null undoes that. */
  setCaptchaProvider(provider: CaptchaProvider | null): void;
  /** Gives the header's search its suggestions, in place of `endpoints.suggest`; null undoes that. */
  setSearchProvider(provider: SearchProvider | null): void;
  /** A support chat other than Intercom. */
  setChatProvider(provider: ChatProvider | null): void;
}

export type QueuedCallback = (shell: BhShell) => void;

type Tag = keyof TagAttributes;
export type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : Name;

/** An element, with a property for each attribute. It reads as text, or null where unset. */
export type ShellElement<Name extends Tag> = HTMLElement & {
  [Attribute in keyof TagAttributes[Name] as CamelCase<Attribute>]-?: TagAttributes[Name][Attribute] | null;
};

type Elements = { [Name in Tag]: ShellElement<Name> };
type JsxElements = {
  [Name in Tag]: DetailedHTMLProps<HTMLAttributes<Elements[Name]>, Elements[Name]> & TagAttributes[Name];
};

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- Declarations merge only in this form. */
declare global {
  interface Window {
    BhShell?: BhShell;
    /** Each callback pushed here runs once the shell is there, whichever loads first. */
    bhQueue?: { push(...callbacks: QueuedCallback[]): unknown };
  }
  interface HTMLElementTagNameMap extends Elements {}
  interface HTMLElementEventMap extends Pick<ShellEventMap, 'bh-navigate'> {}
  interface DocumentEventMap extends ShellEventMap {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends JsxElements {}
  }
}
