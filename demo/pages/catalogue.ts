import { html } from 'hono/html';
import { AUCTIONS, isUpcoming, lotsOf } from '../content/auctions.js';
import { type Text, say } from '../content/text.js';
import type { PageFunction } from '../page.js';
import { auctionCard } from '../parts/cards.js';
import { price } from '../parts/price.js';
import { lotPath } from '../parts/sale.js';
import { shelf, titledPage } from '../parts/sections.js';

const ENTRIES = 1000;
const NAME: Text = ['The general catalogue', 'Le catalogue général'];
const SALES = AUCTIONS.filter(isUpcoming);

/** The season's lots, repeated until the page is long enough to show how prices scale. */
export const catalogue: PageFunction = (visit) => {
  const lots = SALES.flatMap(lotsOf);
  const rows = Array.from({ length: Math.ceil(ENTRIES / lots.length) }, () => lots)
    .flat()
    .slice(0, ENTRIES)
    .map(
      (lot) =>
        html`<li>
          <a lang="en" href="${visit.prefix}${lotPath(lot)}">${lot.title} <span>${lot.maker}</span></a
          >${price(visit, lot.auction.location.currency, lot.low, lot.high)}
        </li>`,
    );
  return titledPage(
    {
      name: NAME,
      intro: [
        'A thousand estimates. Choose a currency, and every one follows.',
        'Mille estimations. Choisissez une devise : toutes suivent.',
      ],
      action: html`<div class="currency-choice"><bh-currency></bh-currency></div>`,
    },
    visit,
    html`<div class="wrap">
      <ol class="catalogue">
        ${rows}
      </ol>
    </div>`,
  );
};

export const catalogues: PageFunction = (visit) => {
  const name: Text = ['Catalogues', 'Catalogues'];
  return titledPage(
    {
      name,
      intro: [
        'Every sale of the season, illustrated in full.',
        'Toutes les ventes de la saison, entièrement illustrées.',
      ],
      action: html`<a class="button" href="${visit.prefix}/catalogue/">${say(NAME, visit.lang)}</a>`,
    },
    visit,
    shelf(
      name,
      SALES.map((sale) => auctionCard(sale, visit)),
      visit,
      { columns: 4, quiet: true },
    ),
  );
};
