import type { Foundation } from '../foundation/index.js';
import { recordAtom, watch } from '../lib/store.js';
import type { CurrencyCalls } from './calls.lazy.js';
import { currencyCode, NO_CURRENCY } from './cookie.js';
import type { WithCurrency } from './state.js';

type Parts = Foundation & WithCurrency & { calls(): Promise<CurrencyCalls> };

export function isRegionKnown({ store, currency }: Parts): boolean {
  const { userRegionCurrency: region, userLocaleCurrency: locale } = store.get(currency.stored);
  return !!currencyCode(region) || (typeof locale === 'string' && locale !== '' && locale !== NO_CURRENCY);
}

/** Sets the region's currency, but only where the cookie has neither a region nor a locale. */
export async function fillRegion(shell: Parts): Promise<void> {
  const { store, currency, calls } = shell;
  if (isRegionKnown(shell)) return;
  const region = store.get(currency.prefetchedRegion) ?? (await (await calls()).lookUpRegion());
  if (region && !isRegionKnown(shell))
    currency.save({ userRegionCurrency: region.currency, userLocaleCurrency: region.locale });
}

/** A weak signal or a short outage ends without any event, so a failed call is repeated after these many seconds. */
const RETRY_DELAYS = [15, 45, 120];

/**
 * Gets what prices need as soon as the page shows one, and tries again whenever the currency changes.
 * The result tries again at once.
 */
export function servePrices(shell: Parts): () => void {
  const { env, store, currency } = shell;
  const delays = [...RETRY_DELAYS];
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Without rates or a region a price stands in the sale's currency, which is right, so a failure only waits.
  function tryLater(): void {
    if (timer || !delays.length || env.signal.aborted) return;
    timer = setTimeout(tryAgain, (delays.shift() as number) * 1000);
  }
  function getRegion(): void {
    if (store.get(currency.pricesShown)) fillRegion(shell).catch(tryLater);
  }
  const wanted = recordAtom((get) => ({
    missing: get(currency.pricesShown) && !get(currency.rates),
    code: get(currency.code),
  }));
  function getRates(): void {
    if (store.get(wanted).missing)
      shell
        .calls()
        .then((calls) => calls.loadRates())
        .catch(tryLater);
  }
  function tryAgain(): void {
    clearTimeout(timer);
    timer = undefined;
    getRegion();
    getRates();
  }

  watch(store, currency.pricesShown, getRegion, env.signal);
  watch(store, wanted, getRates, env.signal);
  env.signal.addEventListener('abort', () => clearTimeout(timer));
  return tryAgain;
}
