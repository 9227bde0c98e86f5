import type { Account } from '../../core/auth/account.lazy.js';
import { destinationAfterLogin } from '../../core/site/next.js';
import { RequestError } from '../../core/http/reply.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';

/** Whether a login, in this tab or another, is what the modal waits for. A reset link has only this one chance. */
export const waitsForLogin = ({ name, reason }: Modal): boolean =>
  ['LOGIN', 'CREATE_ACCOUNT', 'RESET_PASSWORD'].includes(name) && reason !== 'resetInterrupted';

function goToNext(shell: Shell, next?: unknown): void {
  const destination = destinationAfterLogin(shell, next);
  if (destination) shell.env.navigate(destination);
}

/** Goes on to what the visitor logged in for, unless they have closed the modal meanwhile. */
export function continueAfterLogin(shell: Shell, modal: Modal): void {
  const { store, auth, modals } = shell;
  if (store.get(modals.active) !== modal) return;
  const isSameCustomer =
    modal.resumeFor === undefined || modal.resumeFor === store.get(auth.user)?.customerId;
  modals.show((isSameCustomer && modal.resume) || null);
  if (!modal.resume) goToNext(shell, modal.props.next);
}

/** `BhShell.signIn`. Where the reply is a challenge, it is done once the modal asks for the code. */
export async function signIn(shell: Shell, account: Account, reply: unknown): Promise<void> {
  const { store, page, modals } = shell;
  if (!store.get(page.site).own)
    throw new RequestError('signIn works only on the brand’s own pages, and this one is foreign', 0);
  const waitingModal = (): Modal | undefined => {
    const active = store.get(modals.active);
    return active && waitsForLogin(active) ? active : undefined;
  };
  const hadModal = waitingModal();
  const challenge = await account.signIn(reply);
  const modal = waitingModal();
  if (challenge) modals.show({ props: {}, ...modal, name: 'LOGIN', reason: undefined, challenge });
  else if (modal) continueAfterLogin(shell, modal);
  // The modal goes on by itself as soon as the customer is known.
  else if (!hadModal) goToNext(shell);
}
