import type { ReactNode } from 'react';
import { currencyCode } from '../../core/currency/cookie.js';
import { formatMoney, parseAmount } from '../../core/currency/money.js';
import type { Attributes } from '../../core/site/site.js';
import type { Direction } from '../../i18n/locales.js';
import type { CommonAttributes, Definition } from '../runtime/definition.js';
import css from './price.css?inline';

export interface PriceProps {
  /** In the sale's currency. Without it the element's own text shows. */
  sale?: string;
  converted?: string;
  /** The locale's direction. Set only where that or the page's is right to left, since thousands of prices would each pay for it. */
  dir?: Direction;
}

/** In right-to-left text, `US$` would turn into `$US`. */
const keepingSymbols = (text: string): ReactNode =>
  text.split(/([A-Z]+\p{Sc})/u).map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : part));

/** An amount, or the words around one. Brackets, spaces and the dash lie between these. */
const PHRASE = /([^ ()–]*\p{N}[^ ()–]*|[^ ()–]+(?: [^ ()–\p{N}]+(?=[ )]))*)/u;

/** Each amount runs the way of its locale, and a range the way of the text around it. */
const inPhrases = (text: string, dir: Direction): ReactNode =>
  text.split(PHRASE).map((part, index) =>
    index % 2 ? (
      <span key={index} dir={/\p{N}/u.test(part) ? dir : 'auto'}>
        {dir === 'rtl' ? keepingSymbols(part) : part}
      </span>
    ) : (
      part
    ),
  );

function PriceView({ sale, converted, dir }: PriceProps): ReactNode {
  if (!sale) return <slot />;
  const className = dir && 'phrases';
  return (
    <>
      <span part="amount" className={className}>
        {dir ? inPhrases(sale, dir) : sale}
      </span>
      {converted && ' '}
      {converted && (
        <span part="converted" className={className}>
          {dir ? inPhrases(converted, dir) : converted}
        </span>
      )}
    </>
  );
}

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
  isPlainText: true,
  view: PriceView,
  container({ shell, get, site, attributes, element }) {
    const priced = saleOf(attributes, site.tag);
    if (!priced) return {};
    const { code, amounts, text: sale } = priced;
    const visitor = get(shell.currency.code) ?? code;
    const factor = get(shell.currency.exchange)?.factor(code, visitor);
    const dir = site.dir === 'rtl' || element?.matches(':dir(rtl)') ? site.dir : undefined;
    if (!factor) return { sale, dir };
    const amount = formatMoney(
      amounts.map((each) => each * factor),
      visitor,
      site.tag,
      true,
    );
    return { sale, dir, converted: site.t('inBrackets', { text: site.t('approximately', { amount }) }) };
  },
  check({ shell, attributes }) {
    const reading = readPrice(attributes());
    if (!('bad' in reading)) return;
    const { bad, expected } = reading;
    shell.env.warn({ path: `<bh-price> ${bad}`, value: attributes()[bad] ?? '', expected });
  },
  connect: ({ shell }) => shell.store.set(shell.currency.pricesShown, true),
};
