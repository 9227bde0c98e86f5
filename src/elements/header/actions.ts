import { atom } from 'jotai/vanilla';
import { logOut } from '../../core/auth/start-logout.js';
import { YEAR } from '../../core/cookies/header.js';
import { watch } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import { offeredDetails } from '../../core/site/languages.js';
import { matchTag } from '../../i18n/locales.js';
import { openConsent } from '../consent/settings.js';
import { openCurrency } from '../currency/index.js';
import { placedModalHost } from '../modal-host/placement.js';
import type { Action, Connection } from '../runtime/definition.js';
import { announceNavigation, onLinkOpened } from '../runtime/listen.js';
import { setFocus } from '../ui/set-focus.js';
import { closeMenus, unfolded } from './menus.js';
import { dismiss } from './announcement.js';

/** The first visible thing after the header, for a page that marks no content. */
function following(element: Element | null): Element | undefined {
  if (!element) return undefined;
  for (let next = element.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.getClientRects().length) return next;
  }
  return following(element.parentElement);
}

/** Moves focus by script, since under `<base href>` a fragment link would leave the page. */
function skipToContent({ element, attributes }: Connection, event: Event): void {
  event.preventDefault();
  const named = attributes()['skip-to'] ?? '';
  const target = (document.getElementById(named) ??
    attempt(() => document.querySelector(named)) ??
    document.querySelector('main,[role=main]') ??
    document.querySelector('#main,#content') ??
    following(element)) as HTMLElement | undefined;
  if (target) setFocus(target);
}

/** Stores the choice, and takes the fragment along. No server knows that, so it joins the link only now. */
function chooseLanguage({ shell, site }: Connection, link: HTMLAnchorElement): void {
  const locale = matchTag(link.lang, offeredDetails(site())) ?? '';
  // Writing it again would turn a cookie that the handler set into a script's.
  shell.updateCookie('site-locale', YEAR, (stored) => (stored === locale ? undefined : locale));
  if (site().own || link.origin === location.origin) link.hash = location.hash;
}

/** Opening a language in a new tab runs no action, and is a choice too. */
export function connectLanguages(connection: Connection): void {
  onLinkOpened(connection, (link) => {
    if (link.dataset.action === 'language') chooseLanguage(connection, link);
  });
}

/** On a page of results, the next search starts in the same scope. */
export function followScope({ shell: { store, page }, root, signal }: Connection): void {
  const scope = atom((get) => new URLSearchParams(get(page.address).search).get('scope'));
  function choose(value: string | null): void {
    for (const option of root.querySelectorAll('option')) if (option.value === value) option.selected = true;
  }
  watch(store, scope, choose, signal);
}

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
  fold: ({ shell }) => shell.store.set(unfolded, (was) => !was),
  skip: skipToContent,
  dismiss,
  submitSearch(connection, event, target) {
    const form = target as HTMLFormElement;
    const url = new URL(form.action);
    new FormData(form).forEach((value, name) => url.searchParams.set(name, value as string));
    announceNavigation(connection, event, url);
  },
  // As an action, it comes before the page's router hears of the link.
  language: (connection, _, link) => chooseLanguage(connection, link as HTMLAnchorElement),
  cookieSettings(connection) {
    closeMenus(connection);
    openConsent(connection.runtime, connection.attributes());
  },
};
