import { localPath } from '../../core/lib/urls.js';
import { isFile } from '../../core/site/files.js';
import { isLogoutPage } from '../../core/site/login.js';
import type { Action, Connection } from './definition.js';

const isPlainClick = (event: MouseEvent): boolean =>
  !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

/** Lets a page's router take a navigation over, and starts the progress bar either way. */
export function announceNavigation({ shell, element, site }: Connection, event: Event, url: URL): void {
  // No router has a page for a file, and a download leaves this page where it is.
  if (isFile(url.pathname)) return;
  if (url.origin === location.origin && !isLogoutPage(site(), url.pathname)) {
    // Started first, since a router may change the route, which stops it, within the event.
    shell.progress.start();
    const path = localPath(url.pathname) + url.search + url.hash;
    if (!shell.env.emit('bh-navigate', { href: url.href, path }, { cancelable: true, source: element })) {
      event.preventDefault();
    }
  } else if (url.host) shell.progress.start();
}

/** Keeps these events from the page, where they happen within that part of ours. */
function contain({ root, signal }: Connection, selector: string, types: string[]): void {
  const stop = (event: Event): void => {
    const target = event.target as Element;
    // A slotted field is the page's own, whose framework may listen at the document.
    if (root.contains(target) && target.closest(selector)) event.stopPropagation();
  };
  for (const type of types) root.addEventListener(type, stop, { passive: true, signal });
}

const scrolls = (box: Element): boolean =>
  box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === 'auto';

/** Keeps scrolling in our dialogs, menus and lists from a page's library, which would cancel it or move the page instead. */
function containScrolling(root: Node, signal: AbortSignal): void {
  const stop = (event: Event): void => {
    // A slider in a slot is the page's own, and may follow the finger at the document.
    if (event.type !== 'wheel' && !root.contains(event.target as Node)) return;
    const boxes = event
      .composedPath()
      .filter((node): node is Element => node instanceof Element && root.contains(node));
    if (boxes.some((box) => box.matches('dialog,[popover=auto]:popover-open') || scrolls(box)))
      event.stopPropagation();
  };
  for (const type of ['wheel', 'touchmove']) root.addEventListener(type, stop, { passive: true, signal });
}

/** By the composed path, since a slotted logo is not a descendant of its link. */
const closestInside = (root: Node, event: Event, selector: string): HTMLElement | undefined =>
  (event.composedPath() as HTMLElement[]).find((node) => node.matches?.(selector) && root.contains(node));

/** Hears of each link that the visitor opens, also in a new tab, for which no action runs. */
export function onLinkOpened({ root, on }: Connection, listener: (link: HTMLAnchorElement) => void): void {
  // The middle button fires `auxclick`.
  for (const type of ['click', 'auxclick'] as const) {
    on(type, (event) => {
      const link = closestInside(root, event, 'a[href]');
      if (link && event.button < 2) listener(link as HTMLAnchorElement);
    });
  }
}

/** Routes the clicks and submits inside an element to its actions, and its links to the page's router. */
export function listen(connection: Connection, actions: Record<string, Action> = {}): void {
  const { root, signal } = connection;
  const act = (event: Event, target?: HTMLElement): void => {
    if (target) actions[target.dataset.action ?? '']?.(connection, event, target);
  };
  connection.on('submit', (event) => act(event, event.target as HTMLElement));
  connection.on('click', (event) => {
    const link = closestInside(root, event, 'a[href]') as HTMLAnchorElement | undefined;
    if (link && (link.target || !isPlainClick(event))) return;
    act(event, closestInside(root, event, ':not(form)[data-action]'));
    if (link && !event.defaultPrevented) announceNavigation(connection, event, new URL(link.href));
  });
  // A page's one-key shortcuts see only our tag as the target, and not that it is a field.
  contain(connection, 'input,select,dialog', ['keydown', 'keypress', 'keyup']);
  // A page's own dialog would close at a press outside it.
  contain(connection, 'dialog,[popover=manual]', ['pointerdown', 'mousedown', 'touchstart']);
  containScrolling(root, signal);
}
