import { html } from 'hono/html';
import { AUCTIONS, type Auction, isUpcoming } from '../content/auctions.js';
import { HOME } from '../content/home.js';
import { SALEROOMS } from '../content/locations.js';
import { type Text, say } from '../content/text.js';
import type { PageFunction } from '../page.js';
import { auctionCard } from '../parts/cards.js';
import { shelf, titledPage } from '../parts/sections.js';

const calendar =
  (name: Text, intro: Text, auctions: Auction[]): PageFunction =>
  (visit) => {
    const { url, lang } = visit;
    const countries = url.searchParams
      .getAll('countries')
      .flatMap((list) => list.split(','))
      .filter(Boolean);
    const shown = auctions.filter(
      ({ location }) => countries.length === 0 || countries.includes(location.country),
    );
    const filters = [
      {
        label: say(['All salerooms', 'Toutes les salles'], lang),
        href: url.pathname,
        current: countries.length === 0,
      },
      ...SALEROOMS.map(({ name: city, country }) => ({
        label: say(city, lang),
        href: `${url.pathname}?${new URLSearchParams({ countries: country })}`,
        current: countries.includes(country),
      })),
    ];
    return titledPage(
      { name, intro },
      visit,
      html`<nav class="wrap" aria-label="${say(['Salerooms', 'Salles des ventes'], lang)}">
          <ul class="filters">
            ${filters.map(({ label, href, current }) => html`<li><a href="${href}" aria-current="${String(current)}">${label}</a></li>`)}
          </ul>
        </nav>
        ${shown.length === 0 && html`<p class="wrap notice">${say(['There are no sales to show here.', 'Aucune vente à afficher.'], lang)}</p>`}
        ${shelf(
          name,
          shown.map((auction) => auctionCard(auction, visit)),
          visit,
          { quiet: true },
        )}`,
    );
  };

export const upcoming = calendar(
  HOME.upcoming,
  ['The season ahead, in five salerooms and online.', 'La saison à venir, dans cinq salles et en ligne.'],
  AUCTIONS.filter(isUpcoming),
);

export const results = calendar(
  ['Auction results', 'Résultats des ventes'],
  ['Recent sales, and what each lot made.', 'Nos dernières ventes et le prix de chaque lot.'],
  AUCTIONS.filter((auction) => !isUpcoming(auction)),
);
