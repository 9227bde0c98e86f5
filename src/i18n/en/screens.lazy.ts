import { account } from './account.js';
import { common } from './common.js';
import { consent } from './consent.js';
import { currency } from './currency.js';

/** The texts that arrive after the first paint. */
export const texts = { ...common, ...currency, ...consent, ...account };
