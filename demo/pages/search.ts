import { html } from 'hono/html';
import { AUCTIONS, FEATURED_LOTS } from '../content/auctions.js';
import { DEPARTMENTS } from '../content/departments.js';
import { type Text, say } from '../content/text.js';
import type { PageFunction } from '../page.js';
import { auctionCard } from '../parts/cards.js';
import { lotShelf, shelf, titledPage } from '../parts/sections.js';

/** Without case or accents, so that "elise" finds Élise. */
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const search: PageFunction = (visit) => {
  const query = visit.url.searchParams.get('query')?.trim() ?? '';
  const words = fold(query).split(/\s+/);
  const matches = (...texts: (string | undefined)[]): boolean =>
    query !== '' && words.every((word) => fold(texts.join(' ')).includes(word));
  const lots = FEATURED_LOTS.filter(({ maker, title, details, department }) =>
    matches(maker, title, details, ...(DEPARTMENTS.find(({ id }) => id === department)?.name ?? [])),
  );
  const sales = AUCTIONS.filter(({ name, location }) => matches(...name, ...location.name));
  const count = lots.length + sales.length;
  const intro: Text = query
    ? [
        `${count} ${count === 1 ? 'result' : 'results'} for “${query}”`,
        `${count} ${count > 1 ? 'résultats' : 'résultat'} pour « ${query} »`,
      ]
    : ['Try a maker, a material or a city.', 'Essayez un artiste, une matière ou une ville.'];
  const action = html`<form class="field-row" action="${visit.prefix}/search/">
    <input
      type="search"
      name="query"
      value="${query}"
      aria-label="${say(['Lots and sales', 'Lots et ventes'], visit.lang)}"
    />
    <button class="button">${say(['Find', 'Trouver'], visit.lang)}</button>
  </form>`;
  return titledPage(
    { name: ['Search', 'Recherche'], intro, action, noIndex: true },
    visit,
    html`${lotShelf(['Lots', 'Lots'], lots, visit, { columns: 4 })}${shelf(
      ['Sales', 'Ventes'],
      sales.map((sale) => auctionCard(sale, visit)),
      visit,
    )}`,
  );
};
