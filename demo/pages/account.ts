import { html } from 'hono/html';
import { SAMPLE_ACCOUNT } from '../backend/index.js';
import { AUCTIONS, isUpcoming, lotsOf } from '../content/auctions.js';
import { type Text, say } from '../content/text.js';
import type { PageFunction } from '../page.js';
import { titledPage } from '../parts/sections.js';

const LOG_IN: Text = ['Log in', 'Se connecter'];

/** A bid names its lot by number alone, so the page brings the titles and currencies. */
const LOT_INDEX = JSON.stringify(
  AUCTIONS.filter(isUpcoming)
    .flatMap(lotsOf)
    .map(({ auction, number, title }) => [
      `${auction.id}/${number}`,
      { title, currency: auction.location.currency },
    ]),
);

const sampleAccount = html`<div class="wrap prose" lang="en">
  <section>
    <h2>The sample account</h2>
    <p>
      Log in as <code>${SAMPLE_ACCOUNT.email}</code> with the password
      <code>${SAMPLE_ACCOUNT.password}</code>, or create an account of your own. It lasts until the demo
      stops.
    </p>
  </section>
  <section>
    <h2>Mail</h2>
    <p>The demo sends none. Password reset messages arrive in <a href="/outbox/">the outbox</a>.</p>
  </section>
</div>`;

const entrance =
  (modal: string, name: Text, intro: Text): PageFunction =>
  (visit) => {
    const action = html`<button class="button" type="button" data-modal="${modal}">
      ${say(name, visit.lang)}
    </button>`;
    return {
      ...titledPage({ name, intro, action, noIndex: true }, visit, sampleAccount),
      script: 'entrance',
    };
  };

export const login = entrance('LOGIN', LOG_IN, [
  'Your bids and followed lots, in every saleroom.',
  'Vos enchères et vos lots suivis, dans toutes nos salles.',
]);
export const register = entrance(
  'CREATE_ACCOUNT',
  ['Create an account', 'Créer un compte'],
  ['One account lets you bid with all five houses.', 'Un seul compte pour enchérir dans nos cinq maisons.'],
);

export const account: PageFunction = (visit) => ({
  ...titledPage(
    {
      name: ['My account', 'Mon compte'],
      intro: ['The lots that you follow, and your bids.', 'Vos lots suivis et vos enchères.'],
      noIndex: true,
    },
    visit,
    html`<div
      class="wrap account"
      id="account"
      lang="en"
      data-prefix="${visit.prefix}"
      data-lots="${LOT_INDEX}"
    >
      <noscript>This page needs JavaScript.</noscript>
    </div>`,
  ),
  script: 'account',
});
