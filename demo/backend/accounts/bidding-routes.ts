import { Hono } from 'hono';
import { readFields } from '../http/body.js';
import { wholeNumber } from '../http/fields.js';
import { requireSignIn } from './bearer.js';
import type { Account } from './customers.js';
import type { SignIns } from './sign-ins.js';

interface Bid {
  auctionId: number;
  lotNumber: number;
  amount: number;
  placedAt: string;
}

const BIDS_KEPT = 100;

const FOLLOWED_LOTS = [
  { lotNumber: 1, title: 'Harbour at first light', estimateLow: 8000, estimateHigh: 12_000 },
  { lotNumber: 2, title: 'A celadon bottle vase', estimateLow: 3000, estimateHigh: 5000 },
  { lotNumber: 3, title: 'Composition in ochre and slate', estimateLow: 20_000, estimateHigh: 30_000 },
].map((lot) => ({ auctionId: 27000, ...lot, currency: 'GBP' }));

/** Samples of a host's own authenticated calls. The shell itself makes none of them. */
export function biddingRoutes(signIns: SignIns): Hono {
  const bids = new WeakMap<Account, Bid[]>();

  return new Hono()
    .get('/followed-lots/', async (c) => {
      await requireSignIn(c, signIns);
      return c.json(FOLLOWED_LOTS);
    })
    .get('/bids/', async (c) => c.json(bids.get((await requireSignIn(c, signIns)).account) ?? []))
    .post('/bids/', async (c) => {
      const { account } = await requireSignIn(c, signIns);
      const fields = { auctionId: wholeNumber, lotNumber: wholeNumber, amount: wholeNumber };
      const bid = { ...(await readFields(c, fields)), placedAt: new Date().toISOString() };
      bids.set(account, [...(bids.get(account) ?? []), bid].slice(-BIDS_KEPT));
      return c.json(bid, 201);
    });
}
