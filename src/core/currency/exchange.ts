import type { Warn } from '../lib/warn.js';
import type { Exchange, Rate, Rates } from './state.js';

export function createExchange(rates: Rates, warn: Warn): Exchange {
  const rateOf = (code: string): Rate | undefined =>
    rates[code] ?? Object.values(rates).find((rate) => rate?.alternateCode === code);
  return {
    factor(from, to) {
      if (from === to) return undefined;
      const [sale, visitor] = [rateOf(from), rateOf(to)];
      if (!sale?.rate) warn(`<bh-price> has no rate for ${from}.`);
      return sale?.rate && visitor?.rate && sale !== visitor ? visitor.rate / sale.rate : undefined;
    },
  };
}
