import { html } from 'hono/html';
import { type Artwork, artworkPath } from '../art/index.js';
import type { Auction } from '../content/auctions.js';
import { HOME } from '../content/home.js';
import type { Lot } from '../content/lots.js';
import { say, type Text } from '../content/text.js';
import type { DemoPage, DemoVisit, Html } from '../site/visit.js';
import { auctionCard, lotCard, picture } from './cards.js';

interface ShelfOptions {
  /** The most columns that it takes. */
  columns?: 3 | 4 | 6;
  more?: { label: Text; path: string };
  /** Keeps the heading for screen readers only, where the page's title says the same. */
  quiet?: boolean;
}

/** A titled grid of cards, or nothing when there are none. */
export function shelf(
  title: Text,
  cards: Html[],
  visit: DemoVisit,
  { columns = 3, more, quiet }: ShelfOptions = {},
): Html {
  if (cards.length === 0) return html``;
  return html`<section class="wrap shelf">
    <div class="${quiet ? 'unseen' : 'shelf-head'}">
      <h2>${say(title, visit.lang)}</h2>
      ${more && html`<a class="more" href="${visit.prefix}${more.path}">${say(more.label, visit.lang)}</a>`}
    </div>
    <ul class="grid grid-${columns}">
      ${cards}
    </ul>
  </section>`;
}

export const lotShelf = (title: Text, lots: Lot[], visit: DemoVisit, options?: ShelfOptions): Html =>
  shelf(
    title,
    lots.map((lot) => lotCard(lot, visit)),
    visit,
    { columns: lots.length % 3 ? 4 : 3, ...options },
  );

export const upcomingShelf = (auctions: Auction[], visit: DemoVisit): Html =>
  shelf(
    HOME.upcoming,
    auctions.map((auction) => auctionCard(auction, visit)),
    visit,
    {
      more: { label: HOME.calendar, path: '/auctions/upcoming/' },
    },
  );

interface Opening {
  name: string;
  intro: string;
  eyebrow?: string;
  action?: Html;
}

const openingText = ({ eyebrow, name, intro, action }: Opening): Html =>
  html`${eyebrow && html`<p class="eyebrow">${eyebrow}</p>`}
    <h1>${name}</h1>
    <p class="intro">${intro}</p>
    ${action}`;

export const hero = (opening: Opening, art: Artwork, tone: 'bold' | 'soft' | 'cover'): Html =>
  html`<div class="hero hero-${tone}">
    <div class="hero-text">${openingText(opening)}</div>
    ${picture(art, 'eager')}
  </div>`;

interface Subject {
  name: Text;
  intro: Text;
  art?: Artwork;
  eyebrow?: string;
  action?: Html;
  noIndex?: boolean;
}

/** The usual page: a title and an introduction, beside a picture if there is one, then `content`. */
export function titledPage(subject: Subject, { lang }: DemoVisit, content?: Html): DemoPage {
  const { art, noIndex } = subject;
  const opening = { ...subject, name: say(subject.name, lang), intro: say(subject.intro, lang) };
  return {
    meta: { title: opening.name, description: opening.intro, image: art && artworkPath(art), noIndex },
    lang,
    body: html`${art ? hero(opening, art, 'soft') : html`<div class="wrap opening">${openingText(opening)}</div>`}${content}`,
  };
}
