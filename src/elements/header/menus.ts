import { atom } from 'jotai/vanilla';
import { onChange, watch } from '../../core/lib/store.js';
import type { Connection } from '../runtime/definition.js';
import { setPopover } from '../runtime/popover.js';

/** Whether the compact row shows the navigation beneath it. */
export const unfolded = atom(false);

const mobileMenuIn = (root: ShadowRoot): HTMLElement | null => root.getElementById('menu');

const openDetails = (root: ShadowRoot): HTMLDetailsElement[] => [
  ...root.querySelectorAll<HTMLDetailsElement>('details[open]'),
];

export function closeMenus({ shell, root }: Connection): void {
  for (const details of openDetails(root)) {
    // Focus would otherwise be lost with the link that holds it.
    if (details.contains(root.activeElement))
      details.querySelector('summary')?.focus({ preventScroll: true });
    details.open = false;
  }
  setPopover(mobileMenuIn(root), false);
  if (shell.store.get(unfolded) && root.activeElement?.closest('nav'))
    root.querySelector<HTMLElement>('[data-action=fold]')?.focus({ preventScroll: true });
  shell.store.set(unfolded, false);
}

/** Scrolls to the top, unless the page's own CSS made the header sticky or fixed, so that it came along. */
function scrollToHeader(header: Element): void {
  const place = scrollY;
  const offsetInPage = (): number => header.getBoundingClientRect().top + scrollY;
  const before = offsetInPage();
  scrollTo({ top: 0, behavior: 'instant' });
  if (before - offsetInPage() > 1) scrollTo({ top: place, behavior: 'instant' });
}

function placeMenu(wrapper: HTMLElement): void {
  // WebKit applies `:has(:popover-open)`, on opening and on closing, only once some other style changes.
  wrapper.style.setProperty('--_menu-top', '0');
  const top = Math.min((wrapper.firstChild as Element).getBoundingClientRect().bottom, innerHeight / 2);
  wrapper.style.setProperty('--_menu-top', `${top}px`);
}

const isMobileMenuOpen = (root: ShadowRoot): boolean => !!mobileMenuIn(root)?.matches(':popover-open');

/** While the mobile menu is open, the page does not scroll and the menu fills the screen below the bar. */
function connectMobileMenu(connection: Connection): void {
  const { runtime, shell, element, root, signal, on } = connection;
  /** The window's width when the menu opened, or 0 while it is closed. */
  let openedAtWidth = 0;

  on('beforetoggle', ({ target, newState }) => {
    const menu = mobileMenuIn(root);
    if (!menu || target !== menu) return;
    const isOpening = newState === 'open';
    runtime.lockScroll(element, isOpening);
    openedAtWidth = isOpening ? innerWidth : 0;
    // Inside a shadow root, the browser does not hand the focus back by itself.
    if (menu.contains(root.activeElement))
      root.querySelector<HTMLElement>('[popovertarget=menu]')?.focus({ preventScroll: true });
    // Not the tag's own box, which a page's reset can make inline.
    const wrapper = root.querySelector('[data-wrapper]') as HTMLElement;
    if (isOpening) {
      if (!element.hasAttribute('data-stuck')) scrollToHeader(wrapper.firstChild as Element);
      // A screen reader may open it with neither pointer nor focus.
      shell.store.set(shell.modals.isExpected, true);
    } else for (const details of openDetails(root)) details.open = false;
    // Once the menu has opened, since on a short screen the banners then give way.
    requestAnimationFrame(() => placeMenu(wrapper));
  });

  // At the foot of the menu, a list opens below the screen.
  on('toggle', ({ target }) => {
    const list = target as HTMLDetailsElement;
    if (openedAtWidth && list.open) list.scrollIntoView({ block: 'nearest' });
  });

  // A phone's address bar and keyboard change only the height, and must not close the menu.
  function closeOnNewWidth(): void {
    if (openedAtWidth && openedAtWidth !== innerWidth) closeMenus(connection);
  }
  addEventListener('resize', closeOnNewWidth, { signal });

  // Moving the header, or making it simple, closes its menu without an event.
  function checkLock(): void {
    if (openedAtWidth) runtime.lockScroll(element, isMobileMenuOpen(root));
  }
  onChange(shell.store, runtime.elements, () => queueMicrotask(checkLock), signal);
  signal.addEventListener('abort', () => runtime.lockScroll(element, false));
}

function closeOnNavigation(connection: Connection): void {
  const { store, page, progress } = connection.shell;
  const close = (): void => closeMenus(connection);
  onChange(store, page.route, close, connection.signal);
  onChange(store, progress.running, () => store.get(progress.running) && close(), connection.signal);
}

function closeWhenLeft(connection: Connection): void {
  const { root, signal, on } = connection;
  function closeOthers(event: Event): void {
    const path = event.composedPath();
    if (!path.includes(root)) closeMenus(connection);
    // In the mobile menu the lists are in the flow: closing one would move what is being clicked.
    else if (!isMobileMenuOpen(root))
      for (const details of openDetails(root)) details.open = path.includes(details);
  }
  for (const type of ['pointerdown', 'focusin'])
    document.addEventListener(type, closeOthers, { capture: true, signal });
  on('focusin', closeOthers);
}

function closeOnEscape({ root, signal }: Connection): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    const opener = find('[open] summary') ?? find('[data-action=fold][aria-expanded=true]');
    if (!opener?.offsetWidth) return;
    event.preventDefault();
    opener.click();
    opener.focus();
  }
  // On the document, since a click on a panel's plain text leaves the focus on the body.
  document.addEventListener('keydown', onKeyDown, { capture: true, signal });
}

function reflectOpenState({ runtime, shell: { store }, element, root, signal, on }: Connection): void {
  function reflect(): void {
    const isOpen = store.get(unfolded) || isMobileMenuOpen(root) || openDetails(root).length > 0;
    element.toggleAttribute('data-open', isOpen);
  }
  on('toggle', reflect);
  watch(store, unfolded, reflect, signal);
  onChange(store, runtime.elements, () => queueMicrotask(reflect), signal);
}

/** Every menu opens without script. This adds the scroll lock, and the further ways to close them. */
export function connectMenus(connection: Connection): void {
  connectMobileMenu(connection);
  closeOnNavigation(connection);
  closeWhenLeft(connection);
  closeOnEscape(connection);
  reflectOpenState(connection);
}
