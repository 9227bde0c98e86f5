/** Focuses an element of the page. One that is no control has a `tabindex` for only as long as it has the focus. */
export function setFocus(element: HTMLElement, options?: FocusOptions): void {
  const needsTabIndex = element.tabIndex < 0 && !element.hasAttribute('tabindex');
  if (needsTabIndex) element.tabIndex = -1;
  element.focus(options);
  if (!needsTabIndex) return;
  const restore = (): void => element.removeAttribute('tabindex');
  if ((element.getRootNode() as Document).activeElement === element)
    element.addEventListener('blur', restore, { once: true });
  else restore();
}
