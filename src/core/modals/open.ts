import { linkUrl } from '../routes/links.js';
import { loginUrl } from '../routes/login.js';
import type { Shell } from '../shell.js';
import { isOneOf } from '../values.js';
import { BIDDING_MODALS, LOGIN_SCREENS, type Modal } from './state.js';

/** The page on the brand's site that does what a login screen does. */
export function signInPage({ store, page }: Shell, { name, opener = {} }: Modal): string {
  const site = page.siteFor(store.get, opener);
  return name === 'CREATE_ACCOUNT' ? linkUrl(site, 'register') : loginUrl(site, store.get(page.address));
}

/** Opens a modal, or what has to come before it. */
export function openModal(shell: Shell, modal: Modal): void {
  const { env, store, auth, modals } = shell;
  const bidding = isOneOf(BIDDING_MODALS, modal.name);
  const loggedIn = store.get(auth.loggedIn);
  if ((bidding || isOneOf(LOGIN_SCREENS, modal.name)) && !store.get(shell.page.site).own) {
    env.navigate(signInPage(shell, modal));
  } else if (bidding && !loggedIn) {
    modals.show({ name: 'LOGIN', props: {}, resume: modal });
  } else if (modal.name === 'NEWSLETTER' && store.get(shell.consent.boxShown)) {
    store.set(shell.newsletter.popupWanted, true);
  } else modals.show(modal);
}
