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

/** Gets what prices need as soon as the page shows one, and tries again whenever the currency changes. */
export function servePrices(shell: Parts): void {
  const { env, store, currency } = shell;
  // Without rates or a region a price stands in the sale's currency, which is right, so failures pass.
  const ignore = (): void => undefined;
  watch(
    store,
    currency.pricesShown,
    (shown) => {
      if (shown) fillRegion(shell).catch(ignore);
    },
    env.signal,
  );
  const wanted = recordAtom((get) => ({
    missing: get(currency.pricesShown) && !get(currency.rates),
    code: get(currency.code),
  }));
  const loadRates = async (): Promise<void> => (await shell.calls()).loadRates();
  watch(
    store,
    wanted,
    ({ missing }) => {
      if (missing) loadRates().catch(ignore);
    },
    env.signal,
  );
}
