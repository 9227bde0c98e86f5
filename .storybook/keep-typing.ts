/**
 * Each character typed in a control draws the story anew, and a modal that opens takes the focus.
 * This hands it back before the next key arrives.
 */
export function keepTyping(): void {
  const manager = frameElement?.ownerDocument;
  if (!manager) return;
  let pressed = false;
  const press = (event: Event): void => {
    pressed = event.type === 'pointerdown';
  };
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) addEventListener(type, press, true);

  const takeBack = (event: Event): void => {
    const control = event.target as HTMLElement;
    if (!control.matches('textarea, input')) return;
    // By then the story's script has run to its end.
    queueMicrotask(() => {
      if (!pressed && manager.activeElement === frameElement) control.focus();
    });
  };
  manager.addEventListener('focusout', takeBack, true);
  addEventListener('pagehide', () => manager.removeEventListener('focusout', takeBack, true));
}
