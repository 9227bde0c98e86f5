import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const PAGES = [
  ['Console', '/console/'],
  ['Outbox', '/outbox/'],
] as const;

interface ToolPage {
  title: (typeof PAGES)[number][0];
  lead: string;
  content: Markup;
}

export const layout = ({ title, lead, content }: ToolPage): Markup =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex, nofollow" />
        <title>Demo backend: ${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/console/assets/pages.css" />
      </head>
      <body>
        <header>
          <a href="/">Back to the demo site</a>
          <nav aria-label="Demo backend">
            ${PAGES.map(([name, href]) => html`<a href="${href}" aria-current="${name === title ? 'page' : 'false'}">${name}</a>`)}
          </nav>
        </header>
        <main>
          <p class="eyebrow">Demo backend</p>
          <h1>${title}</h1>
          <p class="lead">${lead}</p>
          <p class="note">
            This is a stand-in. It keeps its data in memory and forgets it when the demo stops.
          </p>
          ${content}
        </main>
      </body>
    </html>`;
