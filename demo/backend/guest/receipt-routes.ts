import { Hono } from 'hono';
import type { Log } from '../bounded.js';
import { isRecord, parseJson } from '../http/body.js';
import { refuse } from '../http/refusal.js';

/** One decision about cookies, as the shell sent it. */
export type Receipt = Record<string, unknown>;

/** What `endpoints.consent` posts to. */
export function receiptRoutes(receipts: Log<Receipt>): Hono {
  return new Hono().post('/consent/receipts/', async (c) => {
    const receipt = parseJson(await c.req.text(), 'The body');
    if (
      !isRecord(receipt) ||
      typeof receipt.consentId !== 'string' ||
      typeof receipt.decidedAt !== 'string'
    ) {
      refuse(400, 'A receipt needs a consentId and a decidedAt.');
    }
    // The shell sends a receipt again when it did not see the reply.
    const isKnown = receipts.entries().some(({ data }) => JSON.stringify(data) === JSON.stringify(receipt));
    if (!isKnown) receipts.add(receipt);
    return c.body(null, 204);
  });
}
