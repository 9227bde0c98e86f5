import { html } from 'hono/html';
import { AUCTIONS, isUpcoming, lotsOf } from '../content/auctions.js';
import { type Text, say } from '../content/text.js';
import type { PageFunction } from '../page.js';
import { dateOf, whereAndWhen } from '../parts/sale.js';
import { lotShelf, titledPage } from '../parts/sections.js';

export const auction: PageFunction = (visit, { id }) => {
  const sale = AUCTIONS.find((each) => each.id === id);
  if (!sale) return undefined;
  const { lang, prefix } = visit;
  const lots = lotsOf(sale);
  const { currency, address } = sale.location;
  const name = say(sale.name, lang);
  const intro: Text = isUpcoming(sale)
    ? [
        `${lots.length} lots, offered in ${currency}. On view for five days before the sale.`,
        `${lots.length} lots, proposés en ${currency}. Exposition pendant les cinq jours précédant la vente.`,
      ]
    : [
        `This sale has ended. All ${lots.length} lots were sold.`,
        `Cette vente est terminée. Les ${lots.length} lots ont été adjugés.`,
      ];
  const register = html`<button
    class="button"
    type="button"
    data-modal="REGISTER_NOW"
    data-title="${name}"
    data-href="${prefix}/how-to-buy/"
  >
    ${say(['Register to bid', 'S’inscrire pour enchérir'], lang)}
  </button>`;
  const page = titledPage(
    { ...sale, intro, eyebrow: whereAndWhen(sale, visit), action: isUpcoming(sale) ? register : undefined },
    visit,
    lotShelf(['Lots', 'Lots'], lots, visit, {
      more: { label: ['The general catalogue', 'Le catalogue général'], path: '/catalogue/' },
    }),
  );
  const structuredData = {
    '@context': 'https://schema.org',
    '@type': 'SaleEvent',
    name,
    startDate: dateOf(sale).toISOString().slice(0, 10),
    location: { '@type': 'Place', address },
  };
  return { ...page, meta: { ...page.meta, structuredData }, script: 'modals' };
};
