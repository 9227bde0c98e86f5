import type { Connection, Definition } from '../base/definition.js';
import css from './currency.css?inline';
import { CurrencyButton, type CurrencyProps } from './view.js';

export const openCurrency = ({ shell, attributes }: Connection): void =>
  shell.openModal('CURRENCY', {}, attributes());

/**
 * A button that shows the visitor's currency and opens the currency modal.
 *
 * @csspart currency - The button.
 */
export const currency: Definition<CurrencyProps> = {
  tag: 'bh-currency',
  attributes: [],
  css,
  view: CurrencyButton,
  container: ({ shell, get, site }) => ({ site, currency: get(shell.currency.code) }),
  actions: { currency: openCurrency },
};
