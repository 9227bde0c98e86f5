import { atom } from 'jotai/vanilla';
import type { Shell } from './shell.js';
import { watch } from './store.js';
import { toJson } from './values.js';

/** Appends the visitor's context to the data layer, now and whenever it changes. */
export function keepDataLayer({ env, store, config, page, auth, currency, flags }: Shell): void {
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
