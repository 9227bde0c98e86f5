import { html } from 'hono/html';
import { artworkPath } from '../art/index.js';
import { AUCTIONS, type Lot, isUpcoming, lotsOf } from '../content/auctions.js';
import { type Text, say } from '../content/text.js';
import type { Html, PageFunction } from '../page.js';
import { picture } from '../parts/cards.js';
import { auctionPath, lotLabel, lotPath, lotPrice, whereAndWhen } from '../parts/sale.js';
import { lotShelf } from '../parts/sections.js';
import type { Visit } from '../visit.js';

const WORDS = {
  bid: ['Place a bid', 'Enchérir'],
  amount: ['Your highest bid', 'Votre enchère maximale'],
  confirm: ['Confirm bid', 'Confirmer l’enchère'],
  placed: ['Your bid has been placed.', 'Votre enchère est enregistrée.'],
  failed: [
    'Your bid was not placed. Please try again.',
    'Votre enchère n’a pas été enregistrée. Veuillez réessayer.',
  ],
  inRoom: [
    'A late entry: bids are taken in the saleroom only.',
    'Lot ajouté : enchères en salle uniquement.',
  ],
  sale: ['Sale', 'Vente'],
  provenance: ['Provenance', 'Provenance'],
  collection: ['A private European collection', 'Collection privée européenne'],
  viewing: ['Viewing', 'Exposition'],
  more: ['Also in this sale', 'Dans la même vente'],
} satisfies Record<string, Text>;

/** The API takes whole lot numbers only, so a late entry such as 12A is sold in the room alone. */
const takesBids = ({ auction, number }: Lot): boolean => isUpcoming(auction) && /^\d+$/.test(number);

const bidForm = ({ auction, number, low }: Lot, { lang }: Visit): Html =>
  html`<form
    slot="bid-now"
    class="bid-form"
    data-auction-id="${auction.id}"
    data-lot-number="${number}"
    data-placed="${say(WORDS.placed, lang)}"
    data-failed="${say(WORDS.failed, lang)}"
  >
    <label for="bid-amount">${say(WORDS.amount, lang)} (${auction.location.currency})</label>
    <input id="bid-amount" name="amount" type="number" min="1" value="${low}" required />
    <button class="button">${say(WORDS.confirm, lang)}</button>
  </form>`;

function summary(item: Lot, visit: Visit): Html {
  const { lang, prefix } = visit;
  const { label, amount } = lotPrice(item, visit);
  const facts: [Text, string][] = [
    [WORDS.sale, whereAndWhen(item.auction, visit)],
    [WORDS.viewing, item.auction.location.address],
    [WORDS.provenance, say(WORDS.collection, lang)],
  ];
  return html`<div class="lot-summary">
    <p class="eyebrow">${lotLabel(item.number, visit)} · <span lang="en">${item.maker}</span></p>
    <h1 lang="en">${item.title}</h1>
    <p class="muted" lang="en">${item.details}</p>
    <p class="label">${label}</p>
    ${amount} ${isUpcoming(item.auction) && !takesBids(item) && html`<p>${say(WORDS.inRoom, lang)}</p>`}
    ${takesBids(item) && html`<button class="button" type="button" data-modal="BID_NOW" data-title="${item.title}" data-href="${prefix}${lotPath(item)}">${say(WORDS.bid, lang)}</button>`}
    <dl class="facts">
      ${facts.map(
        ([term, value]) =>
          html`<dt>${say(term, lang)}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>
  </div>`;
}

export const lot: PageFunction = (visit, params) => {
  const lots = AUCTIONS.filter(({ id }) => id === params.id).flatMap(lotsOf);
  const index = lots.findIndex(({ number }) => number === params.lot);
  const item = lots[index];
  if (!item) return undefined;
  const { auction, maker, title, details, art } = item;
  const following = [...lots.slice(index + 1), ...lots.slice(0, index)].slice(0, 4);
  return {
    meta: {
      title: `${maker}, ${title}`,
      description: details,
      keywords: [maker, title],
      image: artworkPath(art),
      structuredData: {
        '@context': 'https://schema.org',
        '@type': 'Product',
        name: title,
        description: details,
      },
    },
    lang: visit.lang,
    body: html`<div class="wrap lot">
        <p class="back">
          <a href="${visit.prefix}${auctionPath(auction)}">${say(auction.name, visit.lang)}</a>
        </p>
        ${picture(art, 'eager', title)} ${summary(item, visit)}
      </div>
      ${lotShelf(WORDS.more, following, visit)}`,
    ...(takesBids(item) && { slotted: bidForm(item, visit), script: 'bid' }),
  };
};
