import './modals.js';

// The login and register pages open their modal on arrival, once the shell knows who is there.
(window.bhQueue ??= []).push((shell) => {
  const button = document.querySelector('[data-modal]');
  let arrived = false;
  function update() {
    const { authStatus, persona, modal } = shell.getState();
    button.hidden = persona === 'logged-in';
    document.querySelector('#to-account').hidden = !button.hidden;
    if (arrived || authStatus === 'loading') return;
    arrived = true;
    if (!modal && persona !== 'logged-in') shell.openModal(button.dataset.modal);
  }
  shell.subscribe(update);
  update();
});
