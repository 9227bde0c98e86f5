import type { Foundation } from '../foundation/index.js';
import { cachedCall } from '../http/cache.js';
import type { Http } from '../http/client.lazy.js';
import { endpointUrl } from '../http/urls.js';
import { createExchange } from './exchange.js';
import { checkRates, checkRegion } from './replies.js';
import type { Region, WithCurrency } from './state.js';

const HOUR = 3_600_000;

export interface CurrencyCalls {
  /** Fills the shell's rates. Rejects where they cannot be had. */
  loadRates(): Promise<void>;
  /** Null on any failure. */
  lookUpRegion(): Promise<Region | null>;
}

export function createCurrencyCalls(shell: Foundation & WithCurrency, http: Http): CurrencyCalls {
  const { env, store, currency } = shell;
  const rates = cachedCall(env, 'bh-shell:rates', 12 * HOUR, checkRates, http);
  const region = cachedCall(env, 'bh-shell:region', HOUR, checkRegion, http);
  return {
    async loadRates() {
      const loaded = await rates(endpointUrl(shell, 'rates'));
      store.set(currency.rates, loaded);
      store.set(currency.exchange, createExchange(loaded, env.warn));
    },
    lookUpRegion: () => region(endpointUrl(shell, 'region')).catch(() => null),
  };
}
