import { html } from 'hono/html';
import type { Html, PageFunction } from '../page.js';
import { titledPage } from '../parts/sections.js';
import { brandOrigin } from '../site-config.js';
import type { Visit } from '../visit.js';

const EXAMPLES = [
  ['www.bh', '/live_auctions/27000/lot/12'],
  ['www.bh', '/cars'],
  ['old-us', '/departments/jewelry'],
  ['old-us', '/departments/no-such-slug'],
  ['old-fr', '/calendrier?page=2'],
  ['old-be', '/contact/brussel'],
  ['regional.bh', '/online_auctions/26001'],
];

/** A path counts as the main site's, and an address may come without its scheme. */
function readAddress(text: string, url: URL): URL | undefined {
  const start = text.startsWith('/') ? brandOrigin('main', url) : /^\w+:\/\//.test(text) ? '' : 'http://';
  const address = URL.canParse(start + text) ? new URL(start + text) : undefined;
  return address?.protocol.startsWith('http') ? address : undefined;
}

function outcome(text: string, { url, site }: Visit): Html {
  const address = readAddress(text, url);
  if (!address) return html`<p>That is neither a web address nor a path.</p>`;
  const answer = site.explain(address);
  if (!answer) return html`<p>No rule fires: the site serves this address as it is.</p>`;
  return html`<dl class="facts">
    <dt>Rule</dt>
    <dd>${answer.rule}</dd>
    <dt>Status</dt>
    <dd>${answer.status}</dd>
    <dt>Location</dt>
    <dd>${answer.location ? html`<a href="${answer.location}">${answer.location}</a>` : 'None'}</dd>
  </dl>`;
}

export const redirects: PageFunction = (visit) => {
  const { port, searchParams } = visit.url;
  const text = searchParams.get('url')?.trim() ?? '';
  const examples = EXAMPLES.map(([name, path]) => `${name}.localhost${port && `:${port}`}${path}`);
  const action = html`<form class="field-row" lang="en">
    <input name="url" value="${text}" aria-label="Address" placeholder="/live_auctions/27000" required />
    <button class="button">Explain</button>
  </form>`;
  return titledPage(
    {
      name: ['Redirects', 'Redirections'],
      intro: ['See where an old address leads, and why.', 'Voyez où mène une ancienne adresse, et pourquoi.'],
      action,
      noIndex: true,
    },
    visit,
    html`<div class="wrap prose redirects" lang="en">
      ${
        text &&
        html`<section id="result">
          <h2>Result</h2>
          ${outcome(text, visit)}
        </section>`
      }
      <section>
        <h2>Examples</h2>
        <ul>
          ${examples.map((example) => html`<li><a href="?url=${encodeURIComponent(example)}">${example}</a></li>`)}
        </ul>
      </section>
    </div>`,
  );
};
