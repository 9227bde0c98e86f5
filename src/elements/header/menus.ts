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

/** Every menu opens without script. This adds the scroll lock, and the further ways to close them. */
export function connectMenus(connection: Connection): void {
  const { runtime, shell, element, root, signal, on } = connection;
  const close = (): void => closeMenus(connection);
  let width = 0;

  const beforeToggle = (event: Event): void => {
    const menu = mobileMenuIn(root);
    if (!menu || event.target !== menu) return;
    const opening = (event as ToggleEvent).newState === 'open';
    runtime.lockScroll(element, opening);
    width = opening ? innerWidth : 0;
    // Inside a shadow root, the browser does not hand the focus back by itself.
    if (menu.contains(root.activeElement))
      root.querySelector<HTMLElement>('[popovertarget=menu]')?.focus({ preventScroll: true });
    // Not the tag's own box, which a page's reset can make inline.
    const wrapper = root.querySelector('[data-wrapper]') as HTMLElement;
    if (opening) {
      if (!element.hasAttribute('data-stuck')) scrollToHeader(wrapper.firstChild as Element);
      // A screen reader may open it with neither pointer nor focus.
      shell.store.set(shell.modals.isExpected, true);
    }
    // Once the menu has opened, since on a short screen the banners then give way.
    requestAnimationFrame(() => placeMenu(wrapper));
  };
  on('beforetoggle', beforeToggle);

  // A phone's address bar and keyboard change only the height, and must not close the menu.
  addEventListener(
    'resize',
    () => {
      if (width && width !== innerWidth) close();
    },
    { signal },
  );
  onChange(shell.store, shell.page.route, close, signal);
  onChange(
    shell.store,
    shell.progress.running,
    () => {
      if (shell.store.get(shell.progress.running)) close();
    },
    signal,
  );
  // Moving the header, or making it simple, closes its menu without an event.
  onChange(
    shell.store,
    runtime.elements,
    () => {
      queueMicrotask(() => {
        if (width) runtime.lockScroll(element, !!mobileMenuIn(root)?.matches(':popover-open'));
        tellPage();
      });
    },
    signal,
  );
  signal.addEventListener('abort', () => runtime.lockScroll(element, false));

  const closeOthers = (event: Event): void => {
    const path = event.composedPath();
    if (!path.includes(root)) close();
    // In the mobile menu the lists are in the flow: closing one would move what is being clicked.
    else if (!width) for (const details of openDetails(root)) details.open = path.includes(details);
  };
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, closeOthers, { capture: true, signal });
  }
  on('focusin', closeOthers);
  const tellPage = (): void => {
    const isOpen = shell.store.get(unfolded) || root.querySelector('details[open],#menu:popover-open');
    element.toggleAttribute('data-open', !!isOpen);
  };
  on('toggle', tellPage);
  for (const type of ['load', 'error'] as const)
    on(
      type,
      ({ target }) =>
        (target as Element).matches('nav img') &&
        (target as Element).toggleAttribute('data-failed', type === 'error'),
    );
  watch(shell.store, unfolded, tellPage, signal);
  on('toggle', ({ target }) => {
    // At the foot of the mobile menu, a list opens below the screen.
    if (width && (target as HTMLDetailsElement).open)
      (target as Element).scrollIntoView({ block: 'nearest' });
  });
  // On the document, since a click on a panel's plain text leaves the focus on the body.
  document.addEventListener(
    'keydown',
    (event) => {
      const find = (selector: string): HTMLElement | null => root.querySelector(selector);
      const opener =
        event.key === 'Escape' && (find('[open] summary') ?? find('[data-action=fold][aria-expanded=true]'));
      if (!opener || !opener.offsetWidth) return;
      event.preventDefault();
      opener.click();
      opener.focus();
    },
    { capture: true, signal },
  );
}
