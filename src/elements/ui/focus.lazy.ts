import type { Runtime } from '../runtime/definition.js';
import { setFocus } from './set-focus.js';

export function focusedElement(root: DocumentOrShadowRoot = document): HTMLElement | null {
  const active = root.activeElement as HTMLElement | null;
  return (active?.shadowRoot && focusedElement(active.shadowRoot)) ?? active;
}

export const isFocusLost = (): boolean => [null, document.body].includes(focusedElement());

/** Whether it took the focus, which one that is gone, hidden or disabled does not. The page stays where it is. */
export function tryFocus(element: HTMLElement | null | undefined): boolean {
  if (!element || element === document.body) return false;
  const before = focusedElement();
  setFocus(element, { preventScroll: true });
  // A page's own focus trap may have passed it on, which is as good.
  return element === before || focusedElement() !== before;
}

/** In the window, and neither clipped, as a skip link is, nor under something else. */
function isInSight(element: Element): boolean {
  const [box] = element.getClientRects();
  if (!box || box.top < 0 || box.bottom > innerHeight) return false;
  const root = element.getRootNode() as Document | ShadowRoot;
  return element.contains(root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

/** For when the focused control is gone: the next Tab then goes on from what the visitor is looking at. */
export function focusInSight({ shell, elements }: Runtime): void {
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  if (all('a[href]').some((link) => isInSight(link) && tryFocus(link))) return;
  if (all('h1,h2,h3,p').some((text) => isInSight(text) && tryFocus(text))) return;
  if (all('main,[role=main]').some(tryFocus)) return;
  shell.store.get(elements).some(({ root }) => tryFocus(root.querySelector<HTMLElement>('[part=logo]')));
}

/** Whether a key belongs to an input method. Safari ends the composition before its Enter, which only 229 marks. */
export const isComposing = ({ isComposing, keyCode }: KeyboardEvent): boolean =>
  isComposing || keyCode === 229;
