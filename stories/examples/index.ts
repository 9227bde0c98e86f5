import { consent } from './consent.js';
import { currency } from './currency.js';
import type { Examples } from './example.js';
import { footer } from './footer.js';
import { header } from './header.js';
import { modalHost } from './modal-host.js';
import { price } from './price.js';
import { search } from './search.js';

export const EXAMPLES = {
  'bh-header': { ...header, ...search },
  'bh-footer': footer,
  'bh-currency': currency,
  'bh-price': price,
  'bh-consent': consent,
  'bh-modal-host': modalHost,
} satisfies Record<string, Examples>;

export type Tag = keyof typeof EXAMPLES;
