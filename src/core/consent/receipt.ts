import type { ConsentByGroup } from '../config/consent.js';

/** A decision, as `endpoints.consent` gets it. */
export interface Receipt {
  /** Filled in before it is first sent. */
  consentId?: string;
  groups: ConsentByGroup;
  revision: string | number | null;
  decidedAt: string;
  brand: string;
  locale: string;
}

/** Starts the `localStorage` key of each receipt that has not been delivered. */
export const RECEIPT_KEY = 'bh-shell:receipt:';
