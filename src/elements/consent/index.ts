import type { Action, CommonAttributes, Definition } from '../runtime/definition.js';
import floatingCss from '../ui/floating.css?inline';
import css from './consent.css?inline';
import { cookieSettings } from './settings.js';
import { type ConsentProps, ConsentView } from './view.js';

const chooseAll =
  (granted: boolean): Action =>
  ({ shell }) =>
    shell.consent.chooseAll(granted);

/**
 * The cookie consent box and its settings panel. Placing it makes the shell the page's consent tool.
 *
 * @csspart box - The consent box.
 * @csspart dialog - The settings panel.
 * @fires bh-navigate
 */
export const consent: Definition<ConsentProps, 'bh-consent', CommonAttributes> = {
  tag: 'bh-consent',
  attributes: [],
  css: floatingCss + css,
  inFirstScreen: true,
  view: ConsentView,
  container: ({ shell, get, site, isFirst }) => ({ site, shown: get(shell.consent.boxShown) && isFirst() }),
  actions: { consentAccept: chooseAll(true), consentReject: chooseAll(false), cookieSettings },
};
