import './modals.js';

// Sends the form in the shell's bidding modal: a bid, or a registration for a sale.
const form = document.querySelector('.modal-form');
const button = form.querySelector('button');
const problem = form.querySelector('.problem');
const { amount } = form.elements;
const { sending, done, unsure } = form.dataset;
const label = button.textContent;

/** Reads 8,500, 8.500, 8 500 and £8500.00 alike. The API gives the reason for refusing anything else. */
const digitsOf = (typed) =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Sc}]/gu, '')
    .replace(/[.,'’](?=\d{3}(\D|$))/g, '')
    .replace(/[.,]00?$/, '');

function setBusy(isBusy) {
  // A disabled button would drop the focus.
  button.setAttribute('aria-disabled', isBusy);
  button.textContent = isBusy ? sending : label;
}

function showProblem(text, isAboutAmount = false) {
  problem.textContent = text;
  amount?.setAttribute('aria-invalid', isAboutAmount);
  if (isAboutAmount) amount.focus();
}

async function explain(error, shell) {
  // The shell itself tells the visitor that their session has ended.
  if (error.code === 401) return;
  const reasons = error.code === 400 ? await error.response.json() : {};
  const text = Object.values(reasons).flat()[0] ?? unsure;
  showProblem(text, 'amount' in reasons);
  if (!shell.getState().modal) shell.toast(text, { type: 'error' });
}

async function send(shell) {
  const json = {
    ...Object.fromEntries(new FormData(form)),
    ...(amount && { amount: digitsOf(amount.value) }),
  };
  const headers = { 'Accept-Language': document.documentElement.lang };
  const reply = await shell.request(form.getAttribute('action'), {
    method: 'POST',
    json,
    headers,
    timeout: 30_000,
  });
  const { paddle } = await reply.json();
  if (['BID_NOW', 'REGISTER_NOW'].includes(shell.getState().modal)) shell.closeModal();
  shell.toast(done.replace('{paddle}', paddle), { type: 'success' });
}

(window.bhQueue ??= []).push((shell) => {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (button.getAttribute('aria-disabled') === 'true') return;
    showProblem('');
    setBusy(true);
    await send(shell).catch((error) => explain(error, shell));
    setBusy(false);
  });

  // What was typed waits for the same customer to log in again, and for nobody else.
  let typist = shell.getState().user?.customerId;
  shell.subscribe(({ user }) => {
    if (!user) return;
    if (typist && typist !== user.customerId) {
      form.reset();
      showProblem('');
    }
    typist = user.customerId;
  });
});
