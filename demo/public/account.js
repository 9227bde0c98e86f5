import { html, nothing, render } from '/vendor/lit-html.js';

const root = document.querySelector('#account');
const lotIndex = new Map(JSON.parse(root.dataset.lots));
const described = (bid) => ({ ...bid, ...lotIndex.get(`${bid.auctionId}/${bid.lotNumber}`) });
const lotHref = ({ auctionId, lotNumber }) =>
  `${root.dataset.prefix}/auction/${encodeURIComponent(auctionId)}/lot/${encodeURIComponent(lotNumber)}/`;

const row = (lot, low, high) =>
  html`<li>
    <a href=${lotHref(lot)}>${lot.title} <span>Sale ${lot.auctionId}, lot ${lot.lotNumber}</span></a>
    <p class="price">
      <bh-price amount=${low} amount-high=${high ?? nothing} currency=${lot.currency}
        >${low} ${lot.currency}</bh-price
      >
    </p>
  </li>`;

const list = (title, rows, empty) =>
  html`<section>
    <h2>${title}</h2>
    ${
      rows.length
        ? html`<ul class="catalogue">
            ${rows}
          </ul>`
        : html`<p class="muted">${empty}</p>`
    }
  </section>`;

const overview = (user, lots, bids) =>
  html`<p class="notice">Logged in as ${user.firstName} ${user.lastName}, ${user.email}</p>
    ${list(
      'Followed lots',
      lots.map((lot) => row(lot, lot.estimateLow, lot.estimateHigh)),
      'You follow no lots.',
    )}
    ${list(
      'Your bids',
      bids.map(described).map((bid) => row(bid, bid.amount)),
      'You have placed no bids.',
    )}`;

const prompt = (text, label, action) =>
  html`<div class="notice">
    <p>${text}</p>
    <button class="button" type="button" @click=${action}>${label}</button>
  </div>`;

(window.bhQueue ??= []).push((shell) => {
  const unavailable = (retry) => prompt('Your account could not be loaded.', 'Try again', retry);
  let shown;

  async function viewFor({ user, authStatus }) {
    if (authStatus === 'loading') return html`<p class="notice">Loading…</p>`;
    if (!user && authStatus === 'unreachable') return unavailable(() => location.reload());
    if (!user) return prompt('Log in to see your account.', 'Log in', () => shell.openModal('LOGIN'));
    try {
      const [lots, bids] = await Promise.all([
        shell.query('followed-lots', '/api/account/followed-lots/'),
        shell.query('bids', '/api/account/bids/', { fresh: true }),
      ]);
      return overview(user, lots, bids);
    } catch {
      return unavailable(show);
    }
  }

  async function show() {
    const state = (shown = shell.getState());
    const view = await viewFor(state);
    // The visitor may have logged out while the calls were on their way.
    if (state === shown) render(view, root);
  }

  shell.subscribe(() => {
    const { user, authStatus } = shell.getState();
    if (user !== shown?.user || authStatus !== shown?.authStatus) show();
  });
  show();
});
