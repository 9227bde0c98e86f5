/** Every match under a node, or in the shadow root of an element there. */
export const findAll = (scope: ParentNode, selector: string): HTMLElement[] =>
  [scope, ...[...scope.querySelectorAll('*')].map(({ shadowRoot }) => shadowRoot)].flatMap((root) => [
    ...(root?.querySelectorAll<HTMLElement>(selector) ?? []),
  ]);

/** Whether it takes up room. A slot, which has no box, is judged by what it shows. */
export function isVisible(node: Node): boolean {
  if (!(node instanceof Element)) {
    const range = new Range();
    range.selectNode(node);
    return range.getBoundingClientRect().width > 0;
  }
  if (getComputedStyle(node).display === 'contents') {
    const shown =
      node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : [...node.childNodes];
    return shown.some(isVisible);
  }
  const { width, height } = node.getBoundingClientRect();
  return width > 0 && height > 0 && node.checkVisibility({ visibilityProperty: true });
}

/** On a narrow screen much of the header lies in its menu, which a visitor would open. */
function openMenuAround(element: Element): void {
  const toggle = (element.getRootNode() as ParentNode).querySelector<HTMLElement>('.toggle');
  if (element.closest('.menu:not(:popover-open)') && toggle && isVisible(toggle)) toggle.click();
}

function bringIntoView(element: Element): void {
  if (getComputedStyle(element).display === 'contents')
    [...element.children].reverse().forEach(bringIntoView);
  else element.scrollIntoView({ block: 'nearest' });
}

/** The first match that can be seen, scrolled into view. Where none can, it opens the way for the next attempt. */
export function reveal(scope: ParentNode, selector: string): HTMLElement | undefined {
  const matches = findAll(scope, selector);
  const visible = matches.find(isVisible);
  if (visible) bringIntoView(visible);
  else if (matches[0]) openMenuAround(matches[0]);
  return visible;
}
