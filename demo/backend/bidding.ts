import type { Customer } from 'bh-shell';
import { SAMPLE_ACCOUNT, type StandIn } from 'bh-shell/testing';
import { Hono, type Context } from 'hono';
import { AUCTIONS, COLLECTORS_SALE, isUpcoming } from '../content/auctions.js';
import { BIDDING, bidTooHigh, bidTooLow } from '../content/bidding.js';
import { bidRange, findLot, lotsOf, takesBids } from '../content/lots.js';
import { money } from '../content/money.js';
import { type Language, say, type Text } from '../content/text.js';
import { readObject, refuse } from './http.js';
import { languageOf } from './language.js';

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

const langOf = (c: Context): Language => languageOf(c.req.raw) ?? 'en';

function refuseField(c: Context, name: string, reason: Text): never {
  refuse(400, { [name]: [say(reason, langOf(c))] });
}

const followedBy = (customer: Customer, lang: Language): object[] =>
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
  const { auctionId, lotNumber, amount: given } = await readObject(c);
  const lot = findLot(String(auctionId), String(lotNumber));
  if (!lot || !takesBids(lot)) refuseField(c, 'lotNumber', BIDDING.closedLot);
  if (!/^\d+$/.test(String(given))) refuseField(c, 'amount', BIDDING.wholeNumber);
  const [amount, { min, max }] = [Number(given), bidRange(lot)];
  const worded = (sum: number): string => money(sum, lot.auction.location.currency, langOf(c));
  if (amount < min) refuseField(c, 'amount', bidTooLow(worded(min)));
  if (amount > max) refuseField(c, 'amount', bidTooHigh(worded(max)));
  return { auctionId: Number(auctionId), lotNumber: Number(lotNumber), amount };
}

/** Samples of a site's own authenticated calls. The shell itself makes none of them. */
export function biddingRoutes(standIn: StandIn): Hono {
  const activities = new Map<unknown, Activity>();
  let nextPaddle = 101;

  const customerOf = (c: Context): Customer =>
    standIn.customerOf(c.req.raw) ?? refuse(401, 'The token is missing, invalid or expired.');

  function activityOf(c: Context): Activity {
    const { customerId } = customerOf(c);
    const activity = activities.get(customerId) ?? { bids: new Map(), registrations: new Map() };
    activities.set(customerId, activity);
    return activity;
  }

  return new Hono()
    .get('/followed-lots/', (c) => c.json(followedBy(customerOf(c), langOf(c))))
    .get('/bids/', (c) => c.json([...activityOf(c).bids.values()]))
    .post('/bids/', async (c) => {
      const { bids } = activityOf(c);
      const bid = { ...(await readBid(c)), placedAt: new Date().toISOString() };
      bids.set(`${bid.auctionId}/${bid.lotNumber}`, bid);
      return c.json(bid, 201);
    })
    .get('/registrations/', (c) => c.json([...activityOf(c).registrations.values()]))
    .post('/registrations/', async (c) => {
      const { registrations } = activityOf(c);
      const auctionId = Number((await readObject(c)).auctionId);
      const isOpen = AUCTIONS.some((sale) => sale.id === String(auctionId) && isUpcoming(sale));
      if (!isOpen) refuseField(c, 'auctionId', BIDDING.closedSale);
      const registration = registrations.get(auctionId) ?? { auctionId, paddle: nextPaddle++ };
      registrations.set(auctionId, registration);
      return c.json(registration, 201);
    });
}
