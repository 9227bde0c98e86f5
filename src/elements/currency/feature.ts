import { onChange } from '../../core/lib/store.js';
import type { Feature, Runtime } from '../runtime/definition.js';
import { currency } from './index.js';

function announceChanges({ shell: { env, store, currency } }: Runtime): void {
  let from = store.get(currency.selected);
  const announce = (): void => {
    const change = { from, to: store.get(currency.selected) };
    from = change.to;
    env.emit('bh-currency-change', change);
  };
  onChange(store, currency.selected, announce, env.signal);
}

export const currencyFeature = {
  tags: [currency],
  modals: { CURRENCY: {} },
  start: announceChanges,
} satisfies Feature;
