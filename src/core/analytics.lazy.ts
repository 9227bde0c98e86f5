import type { Shell } from './shell.js';
import { recordAtom, watch } from './store.js';

/** Appends the visitor's context to the data layer, now and whenever it changes. */
export function keepDataLayer({ env, store, config, page, auth, currency, flags }: Shell): void {
  const context = recordAtom((get) => ({
    platformId: get(config).platformId,
    user_persona: get(auth.persona),
    brand: get(page.site).brand.id,
    selected_currency: get(currency.selected),
    userId: get(auth.user)?.customerId ?? null,
    featureFlags: get(flags.values),
  }));
  watch(store, context, (fields) => env.pushData({ event: 'shell_context', ...fields }), env.signal);
}
