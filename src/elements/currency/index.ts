import type { CommonAttributes, Connection, Definition } from '../runtime/definition.js';
import css from './currency.css?inline';
import { CurrencyButton, type CurrencyProps } from './view.js';

export const openCurrency = ({ runtime, attributes }: Connection): void =>
  runtime.openModal('CURRENCY', {}, attributes());

/**
 * A button that shows the visitor's currency and opens the currency modal.
 *
 * @csspart currency - The button.
 */
export const currency: Definition<CurrencyProps, 'bh-currency', CommonAttributes> = {
  tag: 'bh-currency',
  attributes: [],
  css,
  view: CurrencyButton,
  container: ({ shell, get, site }) => ({ site, currency: get(shell.currency.code) }),
  actions: { currency: openCurrency },
};
