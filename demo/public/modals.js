// A button with data-modal opens that modal, with its other data as the props.
(window.bhQueue ??= []).push((shell) => {
  for (const button of document.querySelectorAll('[data-modal]')) {
    const { modal, ...props } = button.dataset;
    button.addEventListener('click', () => shell.openModal(modal, props));
  }
});
