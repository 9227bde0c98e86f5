import { atom } from 'jotai/vanilla';
import { onChange, watch } from '../../core/lib/store.js';
import { type Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';

const TRIGGER = '[data-bh-newsletter-trigger]';

/** Decides when the newsletter's banner and popup show. */
export function startNewsletter({ shell, elements, openModal }: Runtime): void {
  const { env, store, page, cookies, consent, auth, modals, newsletter } = shell;
  const { signal } = env;
  const arrival = new URLSearchParams(store.get(page.address).search);
  if (arrival.has('email-signup')) store.set(newsletter.popupWanted, true);
  const welcome = atom((get) => !get(auth.loggedIn) && get(shell.maintenance) !== 'full');
  const declined = [cookies.text('banner-dismissed'), cookies.text('newsletter-subscribed')];
  const mayInvite = atom(
    (get) => get(welcome) && !get(consent.boxShown) && !declined.some((cookie) => get(cookie)),
  );

  const inViewport = (element: Element): boolean => {
    const { top, bottom } = element.getBoundingClientRect();
    return element.getClientRects().length > 0 && bottom >= 0 && top < innerHeight;
  };
  function isDue(): boolean {
    const footer = findElement(store.get(elements), 'bh-footer')?.element;
    if (!footer || !store.get(mayInvite)) return false;
    const triggers = [...document.querySelectorAll(TRIGGER)];
    return (triggers.length ? triggers.some(inViewport) : scrollY >= innerHeight) && !inViewport(footer);
  }

  // Measured once a frame at most, and looked up anew each time, since a host's router replaces triggers.
  let frame = 0;
  const update = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      store.set(newsletter.bannerShown, isDue());
    });
  };
  for (const type of ['scroll', 'resize', 'load']) {
    addEventListener(type, () => store.get(mayInvite) && update(), { capture: true, passive: true, signal });
  }
  for (const changed of [mayInvite, elements, page.route]) watch<unknown>(store, changed, update, signal);

  const popupDue = atom(
    (get) => get(newsletter.popupWanted) && !get(consent.boxShown) && !get(modals.active),
  );
  watch(
    store,
    popupDue,
    (due) => {
      if (!due) return;
      store.set(newsletter.popupWanted, false);
      if (store.get(welcome)) openModal('NEWSLETTER');
    },
    signal,
  );
  onChange(store, page.route, () => store.set(newsletter.popupWanted, false), signal);
}
