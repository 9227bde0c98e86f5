import { YEAR } from '../../core/cookies/names.js';
import { matchLocale } from '../../i18n/locales.js';
import type { Action, Connection } from '../base/definition.js';
import { announceNavigation } from '../base/listen.js';
import { openCurrency } from '../currency/index.js';
import { placedModalHost } from '../modal-host/placement.js';
import { closeMenus } from './menus.js';
import { skipToContent } from './skip.js';

/** Account links are plain links, unless the page is the brand's own and has placed a modal host. */
const inPlace =
  (run: (connection: Connection) => void): Action =>
  (connection, event) => {
    const { host, shell, site } = connection;
    if (!site().own || !shell.store.get(shell.page.site).own) return;
    if (!placedModalHost(shell.store.get(host.elements))) return;
    event.preventDefault();
    closeMenus(connection);
    run(connection);
  };

export const actions: Record<string, Action> = {
  login: inPlace(({ shell, attributes }) => shell.openModal('LOGIN', {}, attributes())),
  register: inPlace(({ shell, attributes }) => shell.openModal('CREATE_ACCOUNT', {}, attributes())),
  logout: inPlace(({ shell }) => void shell.logout()),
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
  language({ shell }, _, link) {
    shell.setCookies(['site-locale', matchLocale(link.lang) ?? '', YEAR]);
  },
};
