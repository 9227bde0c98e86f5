import { onChange } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { focusedElement, isFocusLost } from '../ui/focus.lazy.js';

/** A disabled or replaced button drops the focus, so after a submit it goes to the field or the thank-you. */
export function focusAfterSubmit({ shell: { env, store, newsletter }, elements }: Runtime): void {
  function follow(): void {
    const { status, form } = store.get(newsletter.signup);
    if (status !== 'SUCCESS' && status !== 'ERROR') return;
    for (const { root } of store.get(elements)) {
      const frame = root.querySelector<HTMLElement>(`.signup[data-form=${form}]`);
      const area = frame?.closest('dialog') ?? frame;
      // A visitor who has moved on keeps theirs.
      if (frame && (isFocusLost() || area?.contains(focusedElement())))
        (frame.querySelector('input') ?? frame).focus();
    }
  }
  // Once React has drawn the outcome.
  onChange(store, newsletter.signup, () => setTimeout(follow), env.signal);
}
