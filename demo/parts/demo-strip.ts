import { html } from 'hono/html';
import { BRANDS, BRAND_IDS } from '../content/brands.js';
import type { Html } from '../page.js';
import { brandOrigin } from '../site-config.js';
import type { Visit } from '../visit.js';

const TOOLS = {
  '/adopt/': 'Adopt the shell',
  '/console/': 'Console',
  '/outbox/': 'Outbox',
  '/redirects/': 'Redirects',
};

export const demoStrip = ({ url, brand }: Visit): Html =>
  html`<aside class="demo-strip" lang="en" aria-label="About this demo">
    <div class="wrap">
      <p>A demo of bh-shell. The house and all its content are samples.</p>
      <ul>
        ${Object.entries(TOOLS).map(([path, label]) => html`<li><a href="${path}">${label}</a></li>`)}
      </ul>
      <ul>
        ${BRAND_IDS.map((id) => html`<li><a href="${brandOrigin(id, url)}/" aria-current="${String(id === brand)}">${BRANDS[id].label}</a></li>`)}
      </ul>
    </div>
  </aside>`;
