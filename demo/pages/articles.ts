import { html } from 'hono/html';
import { type Article, LEGALS, SERVICES, STORIES } from '../content/articles.js';
import { HOME } from '../content/home.js';
import { LANGUAGE_TAGS, say, type Text } from '../content/text.js';
import { type Entry, entryCard } from '../parts/cards.js';
import { gatedFilm } from '../parts/film.js';
import { shelf, titledPage } from '../parts/sections.js';
import type { DemoPage, DemoVisit, Html, PageFunction } from '../site/visit.js';

function section([heading, text]: Article['sections'][number], { lang }: DemoVisit): Html {
  const worded = (words: string | Text): string => (typeof words === 'string' ? words : say(words, lang));
  return html`<section lang="${LANGUAGE_TAGS[typeof text === 'string' ? 'en' : lang]}">
    <h2>${worded(heading)}</h2>
    <p>${worded(text)}</p>
  </section>`;
}

export const articlePage = (article: Article, visit: DemoVisit): DemoPage =>
  titledPage(
    article,
    visit,
    html`<div class="wrap prose">
      ${article.sections.map((each) => section(each, visit))} ${article.film && gatedFilm(visit.url)}
      ${article.listsCookies && html`<div id="ot-sdk-cookie-policy"></div>`}
    </div>`,
  );

export const articleFrom =
  (articles: Article[]): PageFunction =>
  (visit, { id }) => {
    const article = articles.find((each) => each.id === id);
    return article && articlePage(article, visit);
  };

/** A page of cards that lead to the pages under `section`. */
export const indexPage =
  (name: Text, intro: Text, section: string, entries: Entry[]): PageFunction =>
  (visit) =>
    titledPage(
      { name, intro },
      visit,
      shelf(
        name,
        entries.map((entry) => entryCard(entry, section, visit)),
        visit,
        { quiet: true, columns: entries.length === 4 ? 4 : 3 },
      ),
    );

export const stories = indexPage(
  HOME.stories,
  [
    'The lives of objects, told by those who know them.',
    'La vie des objets, racontée par ceux qui les connaissent.',
  ],
  '/stories/',
  STORIES,
);
export const services = indexPage(
  ['Services', 'Services'],
  [
    'Advice for every stage in the life of a collection.',
    'Des conseils à chaque étape de la vie d’une collection.',
  ],
  '/services/',
  SERVICES,
);
export const legals = indexPage(
  ['Terms and policies', 'Informations légales'],
  ['The small print, in a readable size.', 'Les petites lignes, en caractères lisibles.'],
  '/legals/',
  LEGALS,
);
