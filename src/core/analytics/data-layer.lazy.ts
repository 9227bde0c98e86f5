import { atom } from 'jotai/vanilla';
import type { WithAuth } from '../auth/state.js';
import type { WithCurrency } from '../currency/state.js';
import type { WithFlags } from '../flags/state.js';
import type { Foundation } from '../foundation/index.js';
import { watch } from '../lib/store.js';
import { toJson } from '../lib/values.js';

/** Appends the visitor's context to the data layer, now and whenever it changes. */
export function keepDataLayer({
  env,
  store,
  config,
  page,
  auth,
  currency,
  flags,
}: Foundation & WithAuth & WithCurrency & WithFlags): void {
  const context = atom((get) => ({
    platformId: get(config).platformId,
    user_persona: get(auth.persona),
    brand: get(page.site).brand.id,
    selected_currency: get(currency.selected),
    userId: get(auth.user)?.customerId ?? null,
    featureFlags: { ...get(flags.values) },
  }));
  // Compared as text: the flags are a new object after any change of the config.
  const version = atom((get) => toJson(get(context)));
  watch(store, version, () => env.pushData({ event: 'shell_context', ...store.get(context) }), env.signal);
}
