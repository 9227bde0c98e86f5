import { Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { FILM_COOKIE } from '../config/consent.js';
import { brandAt } from '../content/brands.js';
import type { Html } from '../site/visit.js';
import { picture } from './cards.js';

const PATH = '/player/film/';
const TITLE = 'Film: twenty summers at one pond';

/** The frame has no `src` until the visitor allows its service. */
export function gatedFilm({ protocol, hostname, port }: URL): Html {
  const origin = brandAt(hostname) ? `${protocol}//films.localhost${port && `:${port}`}` : '';
  return html`<section id="film" lang="en">
    <h2>The film</h2>
    <iframe class="film" data-bh-service="films" data-src="${origin}${PATH}" title="${TITLE}"></iframe>
  </section>`;
}

const player = html`<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <title>${TITLE}</title>
      <link rel="stylesheet" href="/static/film.css" />
    </head>
    <body>
      <main>
        ${[2, 5, 8].map((seed) => picture(`landscape/${seed}`, 'eager'))}
        <h1>Twenty summers at one pond</h1>
        <label><input type="checkbox" /> Pause</label>
      </main>
    </body>
  </html>`;

/** Stands in for a video site, which sets a cookie of its own as soon as its frame loads. */
export const filmRoutes = (): Hono =>
  new Hono().get(PATH, (c) => {
    setCookie(c, FILM_COOKIE, '1', { sameSite: 'None', secure: true, partitioned: true, maxAge: 86_400 });
    return c.html(player);
  });
