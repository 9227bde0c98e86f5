import './modals.js';

// Sends the form in the shell's bidding modal: a bid, or a registration for a sale.
const form = document.querySelector('.modal-form');
const [button, problem, standing] = ['button', '.problem', '#standing'].map((each) =>
  form.querySelector(each),
);
const { amount, auctionId, lotNumber } = form.elements;
const { sending, done, unsure, currency, wrongCurrency, low } = form.dataset;
const [path, label, { lang }] = [form.getAttribute('action'), button.textContent, document.documentElement];
const otherTabs = new BroadcastChannel('bids');
const format = (more) =>
  new Intl.NumberFormat(lang, { style: 'currency', currency, maximumFractionDigits: 0, ...more });

/** Reads 8,500, 8.500, 8 500 and £8500.00 alike. The API gives the reason for refusing anything else. */
function digitsOf(typed) {
  const sign = format({ currencyDisplay: 'narrowSymbol' })
    .format(0)
    .replace(/[\p{N}\s\p{Cf}]/gu, '');
  return [currency, currency.slice(0, 2) + sign, sign]
    .reduce((text, own) => text.replace(own, ''), typed.normalize('NFKC').toUpperCase())
    .replace(/\s/g, '')
    .replace(/[.,'’](?=\d{3}(\D|$))/g, '')
    .replace(/[.,]00?$/, '');
}

function showProblem(text, isAboutAmount = false) {
  problem.textContent = text;
  amount?.setAttribute('aria-invalid', isAboutAmount);
  if (isAboutAmount) amount.focus();
}

async function explain(error, shell) {
  // Where the session has ended, the shell itself says so.
  if (error.code === 401 && !shell.getState().user) return;
  const reasons = (error.code === 400 && (await error.response.json().catch(() => null))) || {};
  const reason = Object.values(reasons).flat()[0] ?? unsure;
  if (shell.getState().modal) showProblem(reason, !!reasons.amount);
  else shell.toast(reason, { type: 'error' });
}

async function send(shell) {
  const json = { ...Object.fromEntries(new FormData(form)), amount: amount && digitsOf(amount.value) };
  if (/\p{Sc}|^[A-Z]{3}\d|\d[A-Z]{3}$/u.test(json.amount)) return showProblem(wrongCurrency, true);
  const init = { method: 'POST', json, headers: { 'Accept-Language': lang }, timeout: 30_000 };
  const reply = await (await shell.request(path, init)).json();
  form.reset();
  otherTabs.postMessage(null);
  if (['BID_NOW', 'REGISTER_NOW'].includes(shell.getState().modal)) shell.closeModal();
  shell.toast(
    done.replace('{}', () => reply.paddle ?? format().format(reply.amount)),
    { type: 'success' },
  );
}

let lookup;

function showBid(text, suggestion = '') {
  standing.textContent = text;
  const before = amount.value;
  // A default changes only a field that nobody has typed in.
  amount.defaultValue = suggestion;
  // A digit that is typed just now replaces it, and is not added to it.
  if (amount.value !== before && amount.matches(':focus')) amount.select();
}

/** The field stays empty until the customer's own bid is known, so that no click can lower that. */
async function lookUpBid(shell) {
  lookup?.abort();
  const { signal } = (lookup = new AbortController());
  const isThisLot = (bid) => `${bid.auctionId}/${bid.lotNumber}` === `${auctionId.value}/${lotNumber.value}`;
  try {
    const bid = (await (await shell.request(path, { signal })).json()).find(isThisLot);
    if (!signal.aborted)
      showBid(bid ? `${standing.dataset.label} ${format().format(bid.amount)}` : '', bid?.amount ?? low);
  } catch {
    if (!signal.aborted) showBid(standing.dataset.unknown);
  }
}

/** The form holds a bid only while it is open, and only its present customer's. The shell resets what they typed. */
function followCustomer(shell) {
  const isOpen = () => shell.getState().modal === 'BID_NOW' && shell.getState().authStatus !== 'loading';
  let shownFor;
  function update() {
    const { user, persona, modal } = shell.getState();
    const now = [user?.customerId, persona, modal, isOpen()].join();
    if (now === shownFor) return;
    shownFor = now;
    showProblem('');
    if (!amount) return;
    lookup?.abort();
    // An amount that was typed and abandoned would hide the standing bid next time.
    if (!modal) form.reset();
    showBid('');
    if (isOpen()) lookUpBid(shell);
  }
  shell.subscribe(update);
  update();
  otherTabs.addEventListener('message', () => amount && isOpen() && lookUpBid(shell));
  addEventListener('focus', () => amount && isOpen() && lookUpBid(shell));
}

(window.bhQueue ??= []).push((shell) => {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (button.ariaDisabled === 'true') return;
    showProblem('');
    // A disabled button would drop the focus.
    Object.assign(button, { ariaDisabled: true, textContent: sending });
    await send(shell).catch((error) => explain(error, shell));
    Object.assign(button, { ariaDisabled: false, textContent: label });
  });
  followCustomer(shell);
});
