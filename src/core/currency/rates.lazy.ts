import type { Foundation } from '../foundation/index.js';
import { cachedCall } from '../http/cached.js';
import type { Http } from '../http/client.lazy.js';
import { endpointUrl } from '../http/urls.js';
import { isRecord } from '../lib/values.js';
import { HOUR } from '../lib/waiting.js';
import type { Warn } from '../lib/warn.js';
import { currencyCode } from './cookie.js';
import type { Exchange, Rate, Rates, WithCurrency } from './state.js';

function checkRates(reply: unknown): Rates | undefined {
  if (!isRecord(reply) || !isRecord(reply.rates)) return undefined;
  const rates: Rates = {};
  for (const [key, entry] of Object.entries(reply.rates)) {
    const code = currencyCode(key);
    if (!code || !isRecord(entry)) continue;
    const { iso_currency_name: name, bonhams_code: alternate, rate } = entry;
    // Some APIs send decimals as strings.
    const number = typeof rate === 'string' ? Number(rate) : rate;
    rates[code] = {
      name: typeof name === 'string' ? name : code,
      alternateCode: typeof alternate === 'string' && alternate !== code ? alternate : undefined,
      rate: typeof number === 'number' && number > 0 && Number.isFinite(number) ? number : undefined,
    };
  }
  if (!Object.keys(rates).length) return undefined;
  const base = currencyCode(reply.base);
  if (base) rates[base] ??= { name: base, rate: 1 };
  return rates;
}

/** It takes two rates to convert anything. With fewer, the reply still fills the list of currencies. */
const canConvert = (rates: Rates): boolean => Object.values(rates).filter((each) => each?.rate).length > 1;

function createExchange(rates: Rates, warn: Warn): Exchange {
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

/** Gives a function that fills the shell's rates, and rejects where they cannot be had. */
export function createRateLoader(shell: Foundation & WithCurrency, http: Http): () => Promise<void> {
  const { env, store, currency } = shell;
  const cached = cachedCall(env, {
    key: 'bh-shell:rates',
    lifetime: 12 * HOUR,
    check: checkRates,
    isWorthKeeping: canConvert,
    call: http,
  });
  return async () => {
    const { value, timeLeft } = await cached(endpointUrl(shell, 'rates'));
    store.set(currency.ratesExpireAt, Date.now() + timeLeft);
    store.set(currency.rates, value);
    store.set(currency.exchange, createExchange(value, env.warn));
  };
}
