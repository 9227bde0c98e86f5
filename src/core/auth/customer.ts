import { isRecord } from '../values.js';
import type { Customer } from './state.js';

export const checkCustomer = (reply: unknown): Customer | undefined =>
  isRecord(reply) && ['string', 'number'].includes(typeof reply.customerId) ? (reply as Customer) : undefined;
