import { html } from 'hono/html';
import { artworkPath } from '../art/index.js';
import { STORIES } from '../content/articles.js';
import { AUCTIONS, isUpcoming } from '../content/auctions.js';
import { BRANDS } from '../content/brands.js';
import { DEPARTMENTS } from '../content/departments.js';
import { HEROES, HOME } from '../content/home.js';
import { lotsOf } from '../content/lots.js';
import { say } from '../content/text.js';
import { entryCard } from '../parts/cards.js';
import { auctionPath, whereAndWhen } from '../parts/sale.js';
import { hero, lotShelf, shelf, upcomingShelf } from '../parts/sections.js';
import type { DemoPage, DemoVisit, Html } from '../site/visit.js';

const invitation = ({ lang, prefix }: DemoVisit): Html =>
  html`<section class="invitation" data-bh-newsletter-trigger>
    <h2>${say(HOME.sellTitle, lang)}</h2>
    <p class="intro">${say(HOME.sellText, lang)}</p>
    <a class="button" href="${prefix}/sell/">${say(HOME.sellAction, lang)}</a>
  </section>`;

export function home(visit: DemoVisit): DemoPage {
  const { lang, brand, prefix } = visit;
  const { auction, intro } = HEROES[brand];
  const opening = {
    eyebrow: whereAndWhen(auction, visit),
    name: say(auction.name, lang),
    intro: say(intro, lang),
    action: html`<a class="button" href="${prefix}${auctionPath(auction)}">${say(HOME.viewSale, lang)}</a>`,
  };
  // Sales of the same kind as the brand's leading one come first.
  const others = AUCTIONS.filter((other) => isUpcoming(other) && other !== auction);
  const alike = others.filter((other) => other.departments === auction.departments);
  const departments = DEPARTMENTS.slice(0, 6).map(({ id, name, art }) =>
    entryCard({ id, name, art }, '/department/', visit),
  );
  const stories = STORIES.slice(0, 3).map((story) => entryCard(story, '/stories/', visit));
  return {
    meta: {
      title: say(HOME.name, lang),
      description: opening.intro,
      keywords: DEPARTMENTS.map(({ name }) => say(name, lang)),
      image: artworkPath(auction.art),
      structuredData: { '@context': 'https://schema.org', '@type': 'Organization', name: BRANDS[brand].name },
    },
    lang,
    hasOverlay: brand === 'main',
    body: html`${[
      brand === 'main' ? hero(opening, 'landscape/2', 'cover') : hero(opening, auction.art, 'bold'),
      upcomingShelf([...new Set([...alike, ...others])].slice(0, 3), visit),
      lotShelf(HOME.highlights, lotsOf(auction).slice(0, 4), visit, {
        more: { label: HOME.allLots, path: auctionPath(auction) },
      }),
      invitation(visit),
      shelf(HOME.departments, departments, visit, {
        columns: 6,
        more: { label: HOME.allDepartments, path: '/department/' },
      }),
      shelf(HOME.stories, stories, visit, { more: { label: HOME.allStories, path: '/stories/' } }),
    ]}`,
  };
}
