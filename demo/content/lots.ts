import { type Auction, AUCTIONS, CARS_SALE, COLLECTORS_SALE, isUpcoming } from './auctions.js';
import { WORKS, type Work } from './works.js';

/** A work in a sale, with its estimates in that sale's currency. */
export interface Lot extends Work {
  auction: Auction;
  number: string;
}

/** A late entry takes a letter, so that the printed numbers hold. */
const lotNumber = (index: number): string => (index === 12 ? '12A' : String(index < 12 ? index + 1 : index));

export const lotsOf = (auction: Auction): Lot[] =>
  WORKS.filter((work) => auction.departments.includes(work.department)).map((work, index) => ({
    ...work,
    auction,
    number: lotNumber(index),
    low: work.low * auction.location.pound,
    high: work.high * auction.location.pound,
  }));

/** Each work once, in the first sale that offers it. */
export const FEATURED_LOTS: Lot[] = [COLLECTORS_SALE, CARS_SALE].flatMap(lotsOf);

export const findLot = (auctionId: string | undefined, number: string | undefined): Lot | undefined =>
  AUCTIONS.filter(({ id }) => id === auctionId)
    .flatMap(lotsOf)
    .find((lot) => lot.number === number);

/** The API takes whole lot numbers only, so a late entry such as 12A is sold in the room alone. */
export const takesBids = ({ auction, number }: Lot): boolean => isUpcoming(auction) && /^\d+$/.test(number);

/** The bids that a lot takes online. One far above the estimate is more likely a slip than a wish. */
export const bidRange = ({ low, high }: Lot): { min: number; max: number } => ({
  min: low / 2,
  max: high * 10,
});
