import { httpUrl } from '../../core/lib/urls.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { isSignInPage } from '../../core/site/login.js';
import type { Feature, ModalKind } from '../runtime/definition.js';
import { followResetLinks } from './reset-link.js';
import { signInPageUrl, signsInElsewhere } from './sign-in-page.js';

function goToSignInPage(shell: Shell, modal: Modal): true {
  shell.env.navigate(signInPageUrl(shell, modal));
  return true;
}

const login: ModalKind = {
  intercept: (shell, modal) => signsInElsewhere(shell, modal) && goToSignInPage(shell, modal),
  // Only a visitor who asked to sign in is taken from their page.
  fallBack: (shell, modal) =>
    !modal.reason &&
    !modal.resetToken &&
    !isSignInPage(shell.store.get(shell.page.site), location.pathname) &&
    goToSignInPage(shell, modal),
  // It holds the only copy of a reset link's token.
  waitsForLoad: (modal) => !!modal.resetToken,
};

/** Where a bidding modal's `href` leads. */
export const onwardUrlOf = ({ props }: Modal): string | undefined => httpUrl(props.href, location.href)?.href;

const bidding: ModalKind = {
  intercept(shell, modal) {
    if (shell.store.get(shell.auth.loggedIn)) return false;
    if (signsInElsewhere(shell, modal)) return goToSignInPage(shell, modal);
    shell.modals.show({ name: 'LOGIN', props: {}, resume: modal });
    return true;
  },
  fallBack({ env }, modal) {
    const onward = onwardUrlOf(modal);
    if (onward) env.navigate(onward);
    return !!onward;
  },
};

const loggingOut = {
  unlisted: true,
  // The logout goes on without its dialog, so there is no error to show.
  fallBack: () => true,
} satisfies ModalKind;

export const accountFeature = {
  start: followResetLinks,
  modals: {
    BID_NOW: bidding,
    REGISTER_NOW: bidding,
    LOGIN: login,
    CREATE_ACCOUNT: login,
    RESET_PASSWORD: login,
    RESET_PASSWORD_COMPLETE: login,
    LOGGING_OUT: loggingOut,
  },
} satisfies Feature;
