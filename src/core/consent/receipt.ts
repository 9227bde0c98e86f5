import type { Switches } from './cookie.js';

/** A decision, as `endpoints.consent` gets it. */
export interface Receipt {
  /** Filled in before it is first sent. */
  consentId?: string;
  /** The groups and services, without those that the visitor has yet to decide. */
  groups: Switches;
  revision: string | number | null;
  decidedAt: string;
  brand: string;
  locale: string;
  source: DecisionSource;
  region: string | null;
}

/** The shell's own controls, or a call by the page. */
export type DecisionSource = 'visitor' | 'script';

/** Starts the `localStorage` key of each receipt that has not been delivered. */
export const RECEIPT_KEY = 'bh-shell:receipt:';

/** A decision that was made on this page. */
export interface Decision {
  /** Where its receipt waits in storage. */
  key: string;
  receipt: Receipt;
  /** False where it was about services alone. */
  isOnGroups: boolean;
  /** Its name in the data layer. */
  action: 'accept_all' | 'reject_all' | 'save';
}
