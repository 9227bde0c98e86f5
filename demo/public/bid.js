import './modals.js';

(window.bhQueue ??= []).push((shell) => {
  const form = document.querySelector('.bid-form');
  const { auctionId, lotNumber, placed, failed } = form.dataset;
  let sending = false;

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      const json = {
        auctionId,
        lotNumber,
        amount: form.elements.amount.valueAsNumber,
      };
      await shell.request('/api/account/bids/', { method: 'POST', json });
      shell.closeModal();
      shell.toast(placed, { type: 'success' });
    } catch {
      shell.toast(failed, { type: 'error' });
    } finally {
      sending = false;
    }
  });
});
