import { html } from 'hono/html';
import { LANGUAGE_TAGS } from '../content/text.js';
import type { Html } from '../page.js';
import type { Visit } from '../visit.js';

// Making a formatter costs far more than using one, and the catalogue has a thousand prices.
const formats = new Map<string, Intl.NumberFormat>();

/** An amount or a range. Its text shows until the shell has loaded. */
export function price({ locale }: Visit, currency: string, low: number, high?: number): Html {
  const format =
    formats.get(locale + currency) ??
    new Intl.NumberFormat(LANGUAGE_TAGS[locale], { style: 'currency', currency, maximumFractionDigits: 0 });
  formats.set(locale + currency, format);
  const text = (high ? [low, high] : [low]).map((amount) => format.format(amount)).join(' – ');
  return html`<p class="price">
    <bh-price amount="${low}" ${high && html`amount-high="${high}"`} currency="${currency}">${text}</bh-price>
  </p>`;
}
