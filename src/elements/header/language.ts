import { YEAR } from '../../core/cookies/lifetimes.js';
import { matchLocale } from '../../i18n/locales.js';
import type { Action, Connection } from '../runtime/definition.js';

/** Stores the choice, and takes the fragment along. No server knows that, so it joins the link only now. */
export const chooseLanguage: Action = ({ shell, site }, _, target) => {
  const link = target as HTMLAnchorElement;
  shell.setCookies(['site-locale', matchLocale(link.lang, site().locales) ?? '', YEAR]);
  if (site().own || link.origin === location.origin) link.hash = location.hash;
};

/** Actions run on plain clicks alone, and opening a language in a new tab is a choice too. */
export function connectLanguages(connection: Connection): void {
  for (const type of ['click', 'auxclick'] as const) {
    connection.on(type, (event) => {
      const link = event.target as HTMLElement;
      if (link.dataset.action === 'language' && event.button < 2) chooseLanguage(connection, event, link);
    });
  }
}
