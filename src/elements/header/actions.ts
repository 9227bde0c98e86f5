import { YEAR } from '../../core/cookies/names.js';
import { matchLocale } from '../../i18n/locales.js';
import type { Action } from '../base/definition.js';
import { announceNavigation } from '../base/listen.js';
import { skipToContent } from './skip.js';

export const actions: Record<string, Action> = {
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
