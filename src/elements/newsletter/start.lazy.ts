import { type Atom, atom } from 'jotai/vanilla';
import { dropParameter } from '../../core/lib/browser.lazy.js';
import { onChange, watch } from '../../core/lib/store.js';
import { onRestore } from '../../core/lib/waiting.js';
import type { Runtime } from '../runtime/definition.js';
import { focusedElement, isFocusLost } from '../ui/focus.lazy.js';
import { showBannerWhenDue } from './banner.lazy.js';

/** A disabled or replaced button drops the focus, so after a submit it goes to the field or the thank-you. */
function focusAfterSubmit({ shell: { env, store, newsletter }, elements }: Runtime): void {
  function follow(): void {
    const { status, form } = store.get(newsletter.signup);
    if (status !== 'SUCCESS' && status !== 'ERROR') return;
    for (const { root } of store.get(elements)) {
      const frame = root.querySelector<HTMLElement>(`[data-form=${form}]`);
      const area = frame?.closest('dialog') ?? frame;
      // A visitor who has moved on keeps theirs.
      if (frame && (isFocusLost() || area?.contains(focusedElement())))
        (frame.querySelector('input') ?? frame).focus();
    }
  }
  // Once React has drawn the outcome.
  onChange(store, newsletter.signup, () => setTimeout(follow), env.signal);
}

function resetOnRouteChange({ shell: { env, store, page, newsletter } }: Runtime): void {
  const reset = (): void => {
    const { status, form } = store.get(newsletter.signup);
    if (status !== 'SUBMITTING') store.set(newsletter.signup, { status: 'IDLE', form });
  };
  onChange(store, page.route, reset, env.signal);
}

/** A subscription in another tab ends whatever this one's forms were saying. */
function followOtherTabs({ shell: { env, store, cookies, newsletter } }: Runtime): void {
  const follow = (): void => {
    if (store.get(newsletter.signup).status !== 'SUBMITTING')
      store.set(newsletter.signup, { status: 'IDLE' });
  };
  onChange(store, cookies.text('newsletter-subscribed'), follow, env.signal);
}

const INVITATION = 'email-signup';

/** Opens the popup that the address or the page asks for, once nothing else is asking the visitor anything. */
function openPopupWhenDue(
  { shell, openModal }: Runtime,
  isGuest: Atom<boolean>,
  hasAnswered: () => boolean,
): void {
  const { env, store, page, consent, modals, newsletter } = shell;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Following such a link anew asks anew. Coming back to it does not.
  const isSettled = hasAnswered() && /reload|back/.test(arrival?.type ?? '');
  const invited = atom(!isSettled && new URLSearchParams(store.get(page.address).search).has(INVITATION));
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
    // The address invites guests only. The page's own call opens the popup for anyone.
    if (waiting || store.get(isGuest)) openModal('NEWSLETTER', waiting?.props, waiting?.opener);
  }
  // Or a reload, and each link of the language menu, would ask again.
  const isAsking = atom(
    (get) => get(modals.active)?.name === 'NEWSLETTER' && get(newsletter.signup).status !== 'SUCCESS',
  );
  onChange(store, isAsking, () => store.get(isAsking) || dropParameter(INVITATION), env.signal);
  watch(store, popupDue, openPopup, env.signal);
  onChange(store, page.route, forgetPopup, env.signal);
  // Back may restore this page whole, with a question that the visitor has since answered on another.
  function dropIfAnswered(): void {
    shell.cookies.sync();
    if (!hasAnswered()) return;
    forgetPopup();
    if (store.get(isAsking)) modals.show(null);
  }
  onRestore(dropIfAnswered, env.signal);
}

/** Decides when the newsletter's banner and popup show, and looks after its forms. */
export function startNewsletter(runtime: Runtime): void {
  const { store, cookies, consent, auth, maintenance } = runtime.shell;
  const answers = [cookies.text('banner-dismissed'), cookies.text('newsletter-subscribed')];
  const hasAnswered = atom((get) => answers.some((cookie) => get(cookie)));
  const isGuestOnOpenSite = atom((get) => !get(auth.loggedIn) && get(maintenance) !== 'full');
  const mayShowBanner = atom((get) => get(isGuestOnOpenSite) && !get(consent.asking) && !get(hasAnswered));

  resetOnRouteChange(runtime);
  focusAfterSubmit(runtime);
  followOtherTabs(runtime);
  showBannerWhenDue(runtime, mayShowBanner);
  openPopupWhenDue(runtime, isGuestOnOpenSite, () => store.get(hasAnswered));
}
