import { attempt } from '../../core/lib/values.js';
import type { Connection } from '../runtime/definition.js';

/** The first visible thing after the header, for a page that marks no content. */
function following(element: Element | null): Element | undefined {
  if (!element) return undefined;
  for (let next = element.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.getClientRects().length) return next;
  }
  return following(element.parentElement);
}

/** Moves focus by script, since under `<base href>` a fragment link would leave the page. */
export function skipToContent({ element, attributes }: Connection, event: Event): void {
  event.preventDefault();
  const named = attributes()['skip-to'] ?? '';
  const target = (document.getElementById(named) ??
    attempt(() => document.querySelector(named)) ??
    document.querySelector('main,[role=main]') ??
    document.querySelector('#main,#content') ??
    following(element)) as HTMLElement | undefined;
  if (!target) return;
  if (target.tabIndex < 0 && !target.hasAttribute('tabindex')) {
    target.tabIndex = -1;
    target.addEventListener('blur', () => target.removeAttribute('tabindex'), { once: true });
  }
  target.focus();
}
