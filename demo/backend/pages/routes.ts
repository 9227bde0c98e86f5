import { Hono } from 'hono';
import { html } from 'hono/html';
import { assetRoutes } from './assets.js';

const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-store',
};

const consolePage = html`<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex, nofollow" />
      <title>Demo backend: Console</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="/console/assets/pages.css" />
      <script type="module" src="/console/assets/main.js"></script>
    </head>
    <body>
      <header><a href="/">Back to the demo site</a> <a href="/outbox/">Outbox</a></header>
      <main>
        <h1>Console</h1>
        <p class="lead">
          Keep the site open in another tab. Flip a flag here and the page follows; its consent receipts,
          events and error reports arrive below.
        </p>
        <p class="note">
          This is a stand-in. It keeps its data in memory and forgets it when the demo stops.
        </p>
        <div id="console"></div>
        <noscript><p>The console needs JavaScript.</p></noscript>
      </main>
    </body>
  </html>`;

export const pageRoutes = (): Hono =>
  new Hono()
    .get('/console/', (c) => c.html(consolePage, 200, HEADERS))
    .route('/console/assets', assetRoutes());
