import { complaint } from '../../core/config/complaint.js';
import { parseAmount } from '../../core/currency/amount.js';
import { currencyCode } from '../../core/currency/cookie.js';
import { formatMoney } from '../../core/currency/money.js';
import type { Attributes } from '../../core/site/site.js';
import type { CommonAttributes, Definition } from '../runtime/definition.js';
import css from './price.css?inline';
import { type PriceProps, PriceView } from './view.js';

export interface PriceAttributes extends CommonAttributes {
  /** The amount, or the low estimate, such as `1200.5`. */
  amount?: string | number;
  /** The high estimate. Empty or 0 means none. */
  'amount-high'?: string | number;
  /** The code of the sale's currency, such as `GBP`. */
  currency?: string;
}

type Price = { code: string; amounts: number[] };
type Reading = Price | { bad: string; expected: string };
type Sale = Price & { language: string; text: string };

function readPrice(attributes: Attributes): Reading {
  const code = currencyCode(attributes.currency);
  if (!code) return { bad: 'currency', expected: 'a currency code such as GBP' };
  const amounts: number[] = [];
  for (const name of attributes['amount-high']?.trim() ? ['amount', 'amount-high'] : ['amount']) {
    const amount = parseAmount(attributes[name] ?? '', code);
    if (Number.isNaN(amount)) return { bad: name, expected: 'a number with one reading, such as 1200.5' };
    // Catalogues write 0 where a lot has no high estimate.
    if (!amount && amounts.length) break;
    if (amount < (amounts[0] ?? 0)) return { bad: name, expected: 'no less than amount' };
    if (amount !== amounts[0]) amounts.push(amount);
  }
  return { code, amounts };
}

// A change of the visitor's currency redraws thousands of prices, whose own amounts are as they were.
const known = new WeakMap<Attributes, Sale>();

function saleOf(attributes: Attributes, language: string): Sale | undefined {
  let sale = known.get(attributes);
  if (sale?.language !== language) {
    const reading = readPrice(attributes);
    if ('bad' in reading) return undefined;
    sale = { ...reading, language, text: formatMoney(reading.amounts, reading.code, language) };
    known.set(attributes, sale);
  }
  return sale;
}

/**
 * An amount or estimate in the sale's currency, then its approximate value in the visitor's.
 *
 * @slot - The fallback text, shown until the script has run and where the amount has no sure reading.
 * @csspart amount - The amount in the sale's currency.
 * @csspart converted - Its approximate value in the visitor's currency.
 */
export const price: Definition<PriceProps, 'bh-price', PriceAttributes> = {
  tag: 'bh-price',
  attributes: ['amount', 'amount-high', 'currency'],
  css,
  inert: true,
  view: PriceView,
  container({ shell, get, site, attributes }) {
    const priced = saleOf(attributes, site.tag);
    if (!priced) return {};
    const { code, amounts, text: sale } = priced;
    const visitor = get(shell.currency.code) ?? code;
    const factor = get(shell.currency.exchange)?.factor(code, visitor);
    if (!factor) return { sale };
    const amount = formatMoney(
      amounts.map((each) => each * factor),
      visitor,
      site.tag,
      true,
    );
    return { sale, converted: `(${site.t('approximately', { amount })})` };
  },
  check({ shell, attributes }) {
    const reading = readPrice(attributes());
    if ('bad' in reading) {
      shell.env.warn(
        complaint(`<bh-price> ${reading.bad}`, attributes()[reading.bad] ?? '', reading.expected),
      );
    }
  },
  connect: ({ shell }) => shell.store.set(shell.currency.pricesShown, true),
};
