import { atom } from 'jotai/vanilla';
import type { Shell } from '../shell.js';
import { watch } from '../store.js';
import { currencyCode, NO_CURRENCY } from './cookie.js';

export function isRegionKnown({ store, currency }: Shell): boolean {
  const { userRegionCurrency: region, userLocaleCurrency: locale } = store.get(currency.stored);
  return !!currencyCode(region) || (typeof locale === 'string' && locale !== '' && locale !== NO_CURRENCY);
}

/** Sets the region's currency, but only where the cookie has neither a region nor a locale. */
export async function fillRegion(shell: Shell): Promise<void> {
  const { store, currency, api } = shell;
  if (isRegionKnown(shell)) return;
  const region = store.get(currency.prefetchedRegion) ?? (await (await api()).lookUpRegion());
  if (region && !isRegionKnown(shell))
    currency.save({ userRegionCurrency: region.currency, userLocaleCurrency: region.locale });
}

/** Gets what prices need as soon as the page shows one, and tries again whenever the currency changes. */
export function servePrices(shell: Shell): void {
  const { env, store, currency } = shell;
  // Without rates or a region a price stands in the sale's currency, which is right, so failures pass.
  const ignore = (): void => undefined;
  watch(store, currency.pricesShown, (shown) => shown && fillRegion(shell).catch(ignore), env.signal);
  watch(
    store,
    atom((get) => get(currency.pricesShown) && !get(currency.rates) && (get(currency.code) ?? true)),
    (needed) =>
      needed &&
      shell
        .api()
        .then(({ loadRates }) => loadRates())
        .catch(ignore),
    env.signal,
  );
}
