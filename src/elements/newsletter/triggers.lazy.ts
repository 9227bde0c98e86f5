import { atom } from 'jotai/vanilla';
import { onChange, watch } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { putBannerInTabOrder } from './banner-keys.lazy.js';
import { focusAfterSubmit } from './form-focus.lazy.js';

const TRIGGER = '[data-bh-newsletter-trigger]';

function resetOnRouteChange({ shell: { env, store, page, newsletter } }: Runtime): void {
  const reset = (): void => {
    const { status, form } = store.get(newsletter.signup);
    if (status !== 'SUBMITTING') store.set(newsletter.signup, { status: 'IDLE', form });
  };
  onChange(store, page.route, reset, env.signal);
}

/** Decides when the newsletter's banner and popup show, and looks after its forms. */
export function startNewsletter(runtime: Runtime): void {
  const { shell, elements, openModal } = runtime;
  const { env, store, page, cookies, consent, auth, modals, newsletter } = shell;
  const { signal } = env;
  resetOnRouteChange(runtime);
  focusAfterSubmit(runtime);
  const welcome = atom((get) => !get(auth.loggedIn) && get(shell.maintenance) !== 'full');
  const declined = [cookies.text('banner-dismissed'), cookies.text('newsletter-subscribed')];
  const mayInvite = atom(
    (get) => get(welcome) && !get(consent.asking) && !declined.some((cookie) => get(cookie)),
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

  const hideBanner = putBannerInTabOrder(runtime);
  // Measured once a frame at most, and looked up anew each time, since a page's router replaces triggers.
  let frame = 0;
  const update = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (isDue()) store.set(newsletter.bannerShown, true);
      else hideBanner();
    });
  };
  for (const type of ['scroll', 'resize', 'load']) {
    addEventListener(
      type,
      () => {
        if (store.get(mayInvite)) update();
      },
      { capture: true, passive: true, signal },
    );
  }
  for (const changed of [mayInvite, elements, page.route]) watch<unknown>(store, changed, update, signal);

  // The address invites guests only. The page's own call opens the popup for anyone.
  const invited = atom(new URLSearchParams(store.get(page.address).search).has('email-signup'));
  const forgetPopup = (): void => {
    store.set(invited, false);
    store.set(newsletter.waitingPopup, null);
  };
  const popupDue = atom(
    (get) => (get(invited) || !!get(newsletter.waitingPopup)) && !get(consent.asking) && !get(modals.active),
  );
  function openPopup(due: boolean): void {
    if (!due) return;
    const waiting = store.get(newsletter.waitingPopup);
    forgetPopup();
    if (waiting || store.get(welcome)) openModal('NEWSLETTER', waiting?.props, waiting?.opener);
  }
  watch(store, popupDue, openPopup, signal);
  onChange(store, page.route, forgetPopup, signal);
}
