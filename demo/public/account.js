import { html, nothing, render } from '/vendor/lit-html.js';

const root = document.querySelector('#account');
const { words, entries } = JSON.parse(document.querySelector('#account-data').textContent);

const row = ({ href, title, note }, figure) =>
  html`<li>
    <a href=${href}>${title} <span>${note}</span></a>
    <p class="price">${figure}</p>
  </li>`;

function lotRow({ auctionId, lotNumber }, low, high) {
  const lot = entries[`${auctionId}/${lotNumber}`];
  return row(
    lot,
    html`<bh-price amount=${low} amount-high=${high ?? nothing} currency=${lot.currency}
      >${low} ${lot.currency}</bh-price
    >`,
  );
}

const list = (name, rows, empty) =>
  html`<section id=${name}>
    <h2>${words[name]}</h2>
    ${
      rows.length
        ? html`<ul class="catalogue">
            ${rows}
          </ul>`
        : html`<p class="muted">${empty}</p>`
    }
  </section>`;

const overview = ({ firstName, lastName, email, phone }, [bids, sales, followed]) => [
  html`<p class="notice">
    ${words.signedIn} ${[`${firstName} ${lastName}`, email, phone].filter(Boolean).join(' · ')}
  </p>`,
  list(
    'bids',
    bids.map((bid) => lotRow(bid, bid.amount)),
    words.noBids,
  ),
  list(
    'sales',
    sales.map(({ auctionId, paddle }) => row(entries[auctionId], `${words.paddle} ${paddle}`)),
    words.noSales,
  ),
  list(
    'followed',
    followed.map((lot) => lotRow(lot, lot.estimateLow, lot.estimateHigh)),
    words.noFollowed,
  ),
];

const prompt = (text, label, action) =>
  html`<div class="notice">
    <p>${text}</p>
    <button class="button" type="button" @click=${action}>${label}</button>
  </div>`;

(window.bhQueue ??= []).push((shell) => {
  const unavailable = (retry) => prompt(words.failed, words.retry, retry);
  let shown;

  async function viewFor({ user, authStatus }) {
    if (authStatus === 'loading') return html`<p class="notice">${words.loading}</p>`;
    if (!user && authStatus === 'unreachable') return unavailable(() => location.reload());
    if (!user) return prompt(words.guest, words.login, () => shell.openModal('LOGIN'));
    try {
      const lists = await Promise.all([
        shell.query('bids', '/api/account/bids/', { fresh: true }),
        shell.query('userRegistrations', '/api/account/registrations/', { fresh: true }),
        shell.query('followed-lots', '/api/account/followed-lots/'),
      ]);
      return overview(user, lists);
    } catch {
      return unavailable(show);
    }
  }

  async function show() {
    const state = (shown = shell.getState());
    const view = await viewFor(state);
    // The visitor may have logged out while the calls were on their way.
    if (state !== shown) return;
    render(view, root);
    // The account menu links to the lists, which were not there when the page opened.
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  shell.subscribe(() => {
    const { user, authStatus } = shell.getState();
    if (user !== shown?.user || authStatus !== shown?.authStatus) show();
  });
  show();
});
