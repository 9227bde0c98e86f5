import { servePrices } from '../../core/currency/upkeep.lazy.js';
import type { Runtime } from '../runtime/definition.js';

export function startCurrency({ shell }: Runtime): void {
  const tryAgain = servePrices(shell);
  const { signal } = shell.env;
  addEventListener('online', tryAgain, { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden) tryAgain();
    },
    { signal },
  );
}
