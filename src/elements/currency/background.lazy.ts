import { servePrices } from '../../core/currency/upkeep.lazy.js';
import type { Runtime } from '../runtime/definition.js';

export const startCurrency = ({ shell }: Runtime): void => servePrices(shell);
