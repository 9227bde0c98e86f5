import type { Warn } from '../../core/lib/warn.js';

export { hydrate } from './hydrate.lazy.js';

/** MooTools' compatibility builds replace `bind` with one that drops arguments, on which React's events throw. */
const isBindBroken = (): boolean => ((...values: number[]) => values.join()).bind(null, 1, 2)(3) !== '1,2,3';

/** Throws where React cannot run. */
export function demandSoundPage(warn: Warn): void {
  if (!isBindBroken()) return;
  const reason = 'This page replaced Function.prototype.bind, so React cannot run and no modal opens.';
  warn(reason);
  throw new Error(reason);
}
