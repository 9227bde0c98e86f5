import type { LoadOptions } from '../foundation/chunks.js';
import type { Foundation } from '../foundation/index.js';
import { onChange, watch } from '../lib/store.js';
import { hasRegion } from './cookie.js';
import type { Region, WithCurrency } from './state.js';

type Parts = Foundation &
  WithCurrency & {
    findPlace(): Promise<{ region?: Region }>;
    calls(options?: LoadOptions): Promise<{ loadRates(): Promise<void> }>;
  };

/** Looks the visitor's region up, unless the cookie has one. */
export async function fillRegion({ store, currency, findPlace }: Parts): Promise<void> {
  if (hasRegion(store.get(currency.stored))) return;
  const region = store.get(currency.prefetchedRegion) ?? (await findPlace()).region;
  if (region) currency.saveRegion(region);
}

/** A weak signal or a short outage ends without any event, so a failed call is repeated after these many seconds. */
const RETRY_DELAYS = [15, 45, 120];

/**
 * Gets what prices need as soon as the page shows one, and new rates when theirs run out. It also looks whenever the
 * currency changes, the network returns or the tab is shown, since a sleeping device runs no timer.
 */
export function loadWhatPricesNeed(shell: Parts): void {
  const { env, store, currency } = shell;
  const { signal } = env;
  let failures = 0;
  let isAsking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeLeft = (): number => store.get(currency.ratesExpireAt) - Date.now();

  async function askForRates(): Promise<void> {
    isAsking = true;
    const calls = await shell.calls({ canWait: true });
    // Without rates a price stands in the sale's currency, which is right. At an old rate it is not.
    await calls.loadRates().catch(() => store.set(currency.exchange, null));
    isAsking = false;
  }

  async function update(): Promise<void> {
    if (!store.get(currency.pricesShown) || isAsking) return;
    void fillRegion(shell);
    if (timeLeft() <= 0) await askForRates();
    clearTimeout(timer);
    if (timeLeft() > 0) failures = 0;
    const delay = timeLeft() > 0 ? timeLeft() : (RETRY_DELAYS[failures++] ?? 0) * 1000;
    if (delay && !signal.aborted) timer = setTimeout(update, delay);
  }

  watch(store, currency.pricesShown, update, signal);
  onChange(store, currency.selected, update, signal);
  // The currency modal may have fetched newer rates, which need a new timer.
  onChange(store, currency.ratesExpireAt, () => timeLeft() > 0 && update(), signal);
  signal.addEventListener('abort', () => clearTimeout(timer));
  addEventListener('online', update, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || update(), { signal });
}
