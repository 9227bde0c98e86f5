import { defineElement, type FindHost } from './base/element.js';
import { consent } from './consent/index.js';
import { currency } from './currency/index.js';
import { footer } from './footer/index.js';
import { header } from './header/index.js';
import { modalHost } from './modal-host/index.js';
import { atOnce, type Pace } from './page/pace.js';
import { price } from './price/index.js';

export function defineElements(findHost: FindHost, pace: Pace = atOnce): void {
  // The header first: its attributes speak for the page.
  defineElement(header, findHost);
  defineElement(consent, findHost);
  pace(() => {
    defineElement(footer, findHost);
    defineElement(currency, findHost);
    defineElement(modalHost, findHost);
    defineElement(price, findHost);
  });
}
