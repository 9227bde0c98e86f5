import type { Consent } from '../config/consent.js';
import type { Customer } from '../lib/customer.js';

/** The detail of each event. All bubble to `document`. */
export interface EventDetails {
  /** A plain click on a same-origin link, or a search. Cancel it to route by yourself, to `path`. */
  'bh-navigate': { href: string; path: string };
  /** The visitor signed in. */
  'bh-login': { user: Customer };
  /** The visitor signed out, or the sign-in ended. */
  'bh-logout': null;
  /** The sign-in ended without a logout: it ran out or was revoked, or the password was reset. */
  'bh-session-expired': null;
  /** The visitor's selected currency changed; null means none. */
  'bh-currency-change': { from: string | null; to: string | null };
  /** The granted consent groups changed. */
  'bh-consent-change': { consent: Consent };
  /** The cookie settings are about to open. Cancel it to open your own. */
  'bh-consent-open': null;
  /** These flags changed value. */
  'bh-flags-change': { keys: string[] };
  /** A modal opened. */
  'bh-modal-open': { name: string; props: Record<string, unknown> };
  /** A modal closed. */
  'bh-modal-close': { name: string; props: Record<string, unknown> };
  /** The visitor subscribed to the newsletter. */
  'bh-newsletter-signup': null;
}

export type ShellEventMap = { [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> };

/** Fires an event. The result is false where a listener cancelled it. */
export type Emit = <Name extends keyof EventDetails>(
  name: Name,
  detail: EventDetails[Name],
  options?: { cancelable?: boolean; source?: EventTarget },
) => boolean;
