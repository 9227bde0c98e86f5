import { Hono, type Context } from 'hono';
import { AUCTIONS, COLLECTORS_SALE, isUpcoming } from '../../content/auctions.js';
import { bidRange, findLot, lotsOf, takesBids } from '../../content/lots.js';
import { money } from '../../content/money.js';
import { type Language, say } from '../../content/text.js';
import { readFields } from '../http/body.js';
import { wholeNumber } from '../http/fields.js';
import { languageOf } from '../http/language.js';
import { bidTooHigh, bidTooLow, REASONS } from '../http/reasons.js';
import { refuse } from '../http/refusal.js';
import { requireSignIn } from './bearer.js';
import { type Account, SAMPLE_ACCOUNT } from './customers.js';
import type { SignIns } from './sign-ins.js';

interface Bid {
  auctionId: number;
  lotNumber: number;
  amount: number;
}

/** One entry for each lot and each sale, so that a call sent twice does no more than one sent once. */
interface Activity {
  bids: Map<string, Bid & { placedAt: string }>;
  registrations: Map<number, { auctionId: number; paddle: number }>;
}

const followedBy = ({ customer }: Account, lang: Language): object[] =>
  lotsOf(COLLECTORS_SALE)
    .slice(0, customer.email === SAMPLE_ACCOUNT.email ? 3 : 0)
    .map(({ auction, number, title, low, high }) => ({
      auctionId: Number(auction.id),
      lotNumber: Number(number),
      title: say(title, lang),
      estimateLow: low,
      estimateHigh: high,
      currency: auction.location.currency,
    }));

async function readBid(c: Context): Promise<Bid> {
  const bid = await readFields(c, { auctionId: wholeNumber, lotNumber: wholeNumber, amount: wholeNumber });
  const lot = findLot(String(bid.auctionId), String(bid.lotNumber));
  if (!lot || !takesBids(lot)) refuse(400, { lotNumber: REASONS.closedLot });
  const { min, max } = bidRange(lot);
  const worded = (amount: number): string => money(amount, lot.auction.location.currency, languageOf(c));
  if (bid.amount < min) refuse(400, { amount: bidTooLow(worded(min)) });
  if (bid.amount > max) refuse(400, { amount: bidTooHigh(worded(max)) });
  return bid;
}

/** Samples of a site's own authenticated calls. The shell itself makes none of them. */
export function biddingRoutes(signIns: SignIns): Hono {
  const activities = new WeakMap<Account, Activity>();
  let nextPaddle = 101;

  async function activityOf(c: Context): Promise<Activity> {
    const { account } = await requireSignIn(c, signIns);
    const activity = activities.get(account) ?? { bids: new Map(), registrations: new Map() };
    activities.set(account, activity);
    return activity;
  }

  return new Hono()
    .get('/followed-lots/', async (c) =>
      c.json(followedBy((await requireSignIn(c, signIns)).account, languageOf(c))),
    )
    .get('/bids/', async (c) => c.json([...(await activityOf(c)).bids.values()]))
    .post('/bids/', async (c) => {
      const { bids } = await activityOf(c);
      const bid = { ...(await readBid(c)), placedAt: new Date().toISOString() };
      bids.set(`${bid.auctionId}/${bid.lotNumber}`, bid);
      return c.json(bid, 201);
    })
    .get('/registrations/', async (c) => c.json([...(await activityOf(c)).registrations.values()]))
    .post('/registrations/', async (c) => {
      const { registrations } = await activityOf(c);
      const { auctionId } = await readFields(c, { auctionId: wholeNumber });
      const isOpen = AUCTIONS.some((sale) => sale.id === String(auctionId) && isUpcoming(sale));
      if (!isOpen) refuse(400, { auctionId: REASONS.closedSale });
      const registration = registrations.get(auctionId) ?? { auctionId, paddle: nextPaddle++ };
      registrations.set(auctionId, registration);
      return c.json(registration, 201);
    });
}
