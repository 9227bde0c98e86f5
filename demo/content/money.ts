import { type Language, LANGUAGE_TAGS } from './text.js';

// Making a formatter costs far more than using one, and the catalogue has a thousand prices.
const formats = new Map<string, Intl.NumberFormat>();

export function money(amount: number, currency: string, lang: Language): string {
  const format =
    formats.get(lang + currency) ??
    new Intl.NumberFormat(LANGUAGE_TAGS[lang], { style: 'currency', currency, maximumFractionDigits: 0 });
  formats.set(lang + currency, format);
  return format.format(amount);
}
