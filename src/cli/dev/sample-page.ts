// What the server shows at any path: the shell around a page that stands for the house's own.
import { html, raw } from 'hono/html';
import { resolveLocales } from '../../core/config/locales.js';
import { type Brand, namedBrands } from '../../core/config/resolve-brands.js';
import { fallbackLocale } from '../../core/site/languages.js';
import { splitLocale } from '../../i18n/locales.js';
import { SAMPLE_ACCOUNT } from '../../testing/stand-in/customers.js';
import { AWAY_PATH } from './local-config.js';
import type { Project } from './project.js';
import css from './sample-page.css?inline';

const headFor = (origin: string): string => `<link rel="stylesheet" href="${origin}/shell/reserve.css">
<script src="${origin}/shell/bh-shell.js" async></script>`;

export const snippetFor = (origin: string): string => `${headFor(origin)}
<bh-header></bh-header>
<main>Your page</main>
<bh-footer></bh-footer>
<bh-consent></bh-consent>
<bh-modal-host></bh-modal-host>`;

const LOTS = [
  ['A celadon bottle vase', 3000, 5000],
  ['An emerald and diamond ring', 12_000, 18_000],
  ['A river landscape at dusk', 80_000, 120_000],
] as const;

export function samplePage({ config }: Project, { pathname, search }: URL): ReturnType<typeof html> {
  const [brand] = namedBrands(config) as [Brand];
  const locale = splitLocale(pathname, resolveLocales(config)).locale ?? fallbackLocale(brand);
  const isAway = pathname.startsWith(AWAY_PATH);
  return html`<!doctype html>
    <html lang="${locale}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${brand.name}</title>
      <link rel="icon" href="data:," />
      ${raw(`<style>${css}</style>${headFor('')}`)}
      <bh-header></bh-header>
      <main id="main" lang="en" dir="ltr">
        <h1>${isAway ? 'Another site' : 'Your page'}</h1>
        <p>
          ${isAway ? 'On the live site, this link leads to' : 'This stands for the page at'}
          <code>${pathname.replace(AWAY_PATH, '')}${search}</code>
        </p>
        <p>
          Log in as <code>${SAMPLE_ACCOUNT.email}</code>, with the password
          <code>${SAMPLE_ACCOUNT.password}</code>
        </p>
        <ul>
          ${LOTS.map(
            ([title, low, high]) =>
              html`<li>
                <h2>${title}</h2>
                <bh-price amount="${low}" amount-high="${high}" currency="GBP"></bh-price>
              </li>`,
          )}
        </ul>
      </main>
      <bh-footer></bh-footer>
      <bh-consent></bh-consent>
      <bh-modal-host>
        <p slot="bid-now" lang="en">Your bidding form goes here.</p>
        <p slot="register-now" lang="en">Your registration form goes here.</p>
      </bh-modal-host>
    </html>`;
}
