import type { Rate, Rates } from './state.js';

const PREFERRED = ['GBP', 'USD', 'EUR', 'CNY', 'HKD'];

export interface ListedCurrency extends Rate {
  code: string;
  /** The name in the visitor's language. */
  label: string;
}

/** The preferred currencies first, the rest by name. */
export function listCurrencies(rates: Rates, language: string): ListedCurrency[] {
  const names = new Intl.DisplayNames(language, { type: 'currency', fallback: 'none' });
  const collator = new Intl.Collator(language);
  const rank = ({ code }: ListedCurrency): number =>
    PREFERRED.includes(code) ? PREFERRED.indexOf(code) : PREFERRED.length;
  return (Object.entries(rates) as [string, Rate][])
    .map(([code, rate]) => {
      // The API's names are English, so only other languages need the browser's.
      const translated = language === 'en' && rate.name !== code ? undefined : names.of(code);
      return { ...rate, code, label: translated ?? rate.name };
    })
    .sort((a, b) => rank(a) - rank(b) || collator.compare(a.label, b.label));
}
