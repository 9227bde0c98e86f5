import { complaint } from '../../core/config/complaint.js';
import { parseAmount } from '../../core/currency/amount.js';
import { currencyCode } from '../../core/currency/cookie.js';
import { formatMoney } from '../../core/currency/money.js';
import type { Attributes } from '../../core/site.js';
import type { Locale } from '../../i18n/locales.js';
import type { Definition } from '../base/definition.js';
import css from './price.css?inline';
import { PriceView, type PriceProps } from './view.js';

type Price = { code: string; amounts: number[] };
type Reading = Price | { bad: string; expected: string };
type Sale = Price & { locale: Locale; text: string };

function readPrice(attributes: Attributes): Reading {
  const code = currencyCode(attributes.currency);
  if (!code) return { bad: 'currency', expected: 'a currency code such as GBP' };
  const amounts: number[] = [];
  for (const name of attributes['amount-high'] ? ['amount', 'amount-high'] : ['amount']) {
    const amount = parseAmount(attributes[name] ?? '', code);
    if (Number.isNaN(amount)) return { bad: name, expected: 'a number with one reading, such as 1200.5' };
    if (amount < (amounts[0] ?? 0)) return { bad: name, expected: 'no less than amount' };
    if (amount !== amounts[0]) amounts.push(amount);
  }
  return { code, amounts };
}

// A change of the visitor's currency redraws thousands of prices, whose own amounts are as they were.
const known = new WeakMap<Attributes, Sale>();

function saleOf(attributes: Attributes, locale: Locale): Sale | undefined {
  let sale = known.get(attributes);
  if (sale?.locale !== locale) {
    const reading = readPrice(attributes);
    if ('bad' in reading) return undefined;
    sale = { ...reading, locale, text: formatMoney(reading.amounts, reading.code, locale) };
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
export const price: Definition<PriceProps> = {
  tag: 'bh-price',
  attributes: ['amount', 'amount-high', 'currency'],
  css,
  inert: true,
  view: PriceView,
  container({ shell, get, site, attributes }) {
    const priced = saleOf(attributes, site.locale);
    if (!priced) return {};
    const { code, amounts, text: sale } = priced;
    const visitor = get(shell.currency.code) ?? code;
    const rates = get(shell.currency.rates);
    const factor = (rates?.[visitor]?.rate ?? NaN) / (rates?.[code]?.rate ?? NaN);
    if (visitor === code || !factor) return { sale };
    const amount = formatMoney(
      amounts.map((each) => each * factor),
      visitor,
      site.locale,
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
