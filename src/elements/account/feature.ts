import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { linkUrl } from '../../core/site/links.js';
import { isSignInPage, loginUrl } from '../../core/site/login.js';
import type { Feature } from '../runtime/feature.js';
import type { ModalKind } from '../runtime/modal-kind.js';

/** Sends the visitor to the page on the brand's site that does what the modal does. */
function goToSignInPage({ env, store, page }: Shell, { name, opener = {} }: Modal): true {
  const site = page.siteFor(store.get, opener);
  env.navigate(
    name === 'CREATE_ACCOUNT' ? linkUrl(site, 'register') : loginUrl(site, store.get(page.address)),
  );
  return true;
}

const leavePartnerPage = (shell: Shell, modal: Modal): boolean =>
  !shell.store.get(shell.page.site).own && goToSignInPage(shell, modal);

const login: ModalKind = {
  load: () => import('./login.lazy.js'),
  warm: true,
  divert: leavePartnerPage,
  fallBack: (shell, modal) =>
    !isSignInPage(shell.store.get(shell.page.site), location.pathname) && goToSignInPage(shell, modal),
};

const bidding: ModalKind = {
  load: () => import('./bidding.lazy.js'),
  divert(shell, modal) {
    if (leavePartnerPage(shell, modal)) return true;
    if (shell.store.get(shell.auth.loggedIn)) return false;
    shell.modals.show({ name: 'LOGIN', props: {}, resume: modal });
    return true;
  },
};

export const accountFeature = {
  modals: {
    BID_NOW: bidding,
    REGISTER_NOW: bidding,
    LOGIN: login,
    CREATE_ACCOUNT: login,
    RESET_PASSWORD: login,
    RESET_PASSWORD_COMPLETE: login,
  },
} satisfies Feature;
