import type { Customer } from '../lib/customer.js';

/** A support chat. It runs only while someone is logged in. */
export interface ChatProvider {
  start(user: Customer): unknown;
  stop(): unknown;
}
