import { logOut } from '../../core/auth/log-out.js';
import { openConsent } from '../consent/settings.js';
import { openCurrency } from '../currency/index.js';
import { placedModalHost } from '../modal-host/placement.js';
import type { Action, Connection } from '../runtime/definition.js';
import { announceNavigation } from '../runtime/listen.js';
import { chooseLanguage } from './language.js';
import { closeMenus } from './menus.js';
import { skipToContent } from './skip.js';

/** Account links are plain links, unless the page is the brand's own and has placed a modal host. */
const inPlace =
  (run: (connection: Connection) => void): Action =>
  (connection, event) => {
    const { runtime, shell, site } = connection;
    if (!site().own || !shell.store.get(shell.page.site).own) return;
    if (!placedModalHost(shell.store.get(runtime.elements))) return;
    event.preventDefault();
    // The second click of a double click on "Log out" lands on "Log in", which has taken its place.
    if ((event as MouseEvent).detail > 1) return;
    closeMenus(connection);
    run(connection);
  };

export const actions: Record<string, Action> = {
  login: inPlace(({ runtime, attributes }) => runtime.openModal('LOGIN', {}, attributes())),
  register: inPlace(({ runtime, attributes }) => runtime.openModal('CREATE_ACCOUNT', {}, attributes())),
  logout: inPlace(({ shell }) => void logOut(shell)),
  currency(connection) {
    // Closing first gives focus to the menu's button, where the modal can return it.
    closeMenus(connection);
    openCurrency(connection);
  },
  skip: skipToContent,
  search(connection, event, target) {
    const form = target as HTMLFormElement;
    const url = new URL(form.action);
    url.searchParams.set('query', (form[0] as HTMLInputElement).value);
    announceNavigation(connection, event, url);
  },
  language: chooseLanguage,
  cookieSettings(connection) {
    closeMenus(connection);
    openConsent(connection.runtime, connection.attributes());
  },
};
