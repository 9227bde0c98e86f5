import { html } from 'hono/html';
import type { Auction } from '../content/auctions.js';
import { BIDDING } from '../content/bidding.js';
import { bidRange, type Lot } from '../content/lots.js';
import { money } from '../content/money.js';
import { say, sayAll } from '../content/text.js';
import type { DemoPage, DemoVisit, Html } from '../site/visit.js';
import { auctionPath, lotPath } from './sale.js';

/** What a page needs beside its button: the content of the shell's modal, and the script that sends it. */
type ModalParts = Pick<DemoPage, 'slotted' | 'script'>;

const PROBLEM = html`<p class="problem" id="problem" role="alert"></p>`;

export const bidButton = (lot: Lot, { lang, prefix }: DemoVisit): Html =>
  html`<button
    class="button"
    type="button"
    data-modal="BID_NOW"
    data-title="${say(lot.title, lang)}"
    data-href="${prefix}${lotPath(lot)}"
  >
    ${say(BIDDING.bid, lang)}
  </button>`;

export function bidForm(lot: Lot, { lang }: DemoVisit): ModalParts {
  const words = sayAll(BIDDING, lang);
  const { currency } = lot.auction.location;
  const slotted = html`<form
    slot="bid-now"
    class="modal-form"
    action="/api/account/bids/"
    autocomplete="off"
    data-sending="${words.sending}"
    data-done="${words.placed}"
    data-unsure="${words.unsure}"
    data-currency="${currency}"
    data-wrong-currency="${words.currency} ${currency}"
    data-low="${lot.low}"
  >
    <input type="hidden" name="auctionId" value="${lot.auction.id}" />
    <input type="hidden" name="lotNumber" value="${lot.number}" />
    <label for="bid-amount">${words.amount} (${currency})</label>
    <input id="bid-amount" name="amount" inputmode="numeric" aria-describedby="standing bid-from problem" />
    <p id="standing" data-label="${words.standing}" data-unknown="${words.unknown}"></p>
    <p class="label" id="bid-from">${words.from} ${money(bidRange(lot).min, currency, lang)}</p>
    ${PROBLEM}
    <button class="button">${words.confirm}</button>
  </form>`;
  return { slotted, script: 'bid' };
}

export const registerButton = (sale: Auction, { lang, prefix }: DemoVisit): Html =>
  html`<button
    class="button"
    type="button"
    data-modal="REGISTER_NOW"
    data-title="${say(sale.name, lang)}"
    data-href="${prefix}${auctionPath(sale)}"
  >
    ${say(BIDDING.register, lang)}
  </button>`;

export function registerForm(sale: Auction, { lang }: DemoVisit): ModalParts {
  const words = sayAll(BIDDING, lang);
  const slotted = html`<form
    slot="register-now"
    class="modal-form"
    action="/api/account/registrations/"
    data-sending="${words.sending}"
    data-done="${words.registered}"
    data-unsure="${words.unsure}"
  >
    <input type="hidden" name="auctionId" value="${sale.id}" />
    <p>${words.paddleText}</p>
    ${PROBLEM}
    <button class="button">${words.paddleAction}</button>
  </form>`;
  return { slotted, script: 'bid' };
}
