import { atom } from 'jotai/vanilla';
import { signInPage } from '../../core/modals/open.js';
import { LOGIN_SCREENS, TOAST_DURATION } from '../../core/modals/state.js';
import { isSignInPage } from '../../core/routes/login.js';
import { watch } from '../../core/store.js';
import { isOneOf } from '../../core/values.js';
import type { Connection, Definition } from '../base/definition.js';
import { findElement } from '../page/host-page.js';
import css from '../ui/floating.css?inline';
import { submitNewsletter } from '../ui/newsletter-form.js';
import { placedModalHost } from './placement.js';
import { NoticeView, type NoticeProps } from './view.js';

/** Does the next best thing where the screens cannot load. */
function makeDo({ shell, site }: Connection): void {
  const { env, store, modals, consent } = shell;
  const modal = store.get(modals.active);
  let notice = store
    .get(modals.toasts)
    .map(({ text }) => text)
    .join(' ');
  store.set(modals.toasts, []);
  modals.show(null);
  if (modal?.name === 'CONSENT' && store.get(consent.owned)) store.set(consent.askAgain, true);
  else if (modal && isOneOf(LOGIN_SCREENS, modal.name) && !isSignInPage(site(), location.pathname)) {
    env.navigate(signInPage(shell, modal));
  } else if (modal) notice = site().t('formError');
  if (!notice) return;
  store.set(modals.notice, notice);
  setTimeout(() => store.set(modals.notice, ''), TOAST_DURATION);
}

/**
 * The one active modal, and toasts. Placing it makes the header's account links open modals.
 *
 * @slot bid-now - The content of the `BID_NOW` modal.
 * @slot register-now - The content of the `REGISTER_NOW` modal.
 * @csspart dialog - The active modal.
 * @csspart toast - Each toast.
 * @fires bh-navigate
 */
export const modalHost: Definition<NoticeProps> = {
  tag: 'bh-modal-host',
  attributes: [],
  css,
  view: NoticeView,
  container: ({ shell, get, isFirst }) => ({ notice: isFirst() && get(shell.modals.notice) }),
  actions: { subscribe: submitNewsletter },
  connect(connection) {
    const { host, shell, signal } = connection;
    const { modals } = shell;
    const inCharge = atom(
      (get) =>
        (placedModalHost(get(host.elements)) ?? findElement(get(host.elements), 'bh-modal-host')) ===
        connection,
    );
    const wanted = atom(
      (get) => get(inCharge) && (get(modals.active) ?? get(modals.toasts)[0] ?? get(modals.warmed)),
    );
    const mount = (): Promise<void> =>
      host.loadScreens().then(
        (screens) => screens.mount(connection, inCharge),
        () => makeDo(connection),
      );
    watch(shell.store, wanted, (something) => something && mount(), signal);
  },
};
