import type { ListedCurrency } from './list.js';

/** Without case, accents or full-width forms, and with punctuation as spaces. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}.]/gu, '')
    .replace(/[\p{P}\s]+/gu, ' ')
    .toLowerCase();

/** What the browser calls a currency in a language: one of it, several of it, and its country. */
function namerIn(language: string): (code: string) => (string | undefined)[] {
  const currencies = new Intl.DisplayNames(language, { type: 'currency', fallback: 'none' });
  const countries = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return (currency) => [
    currencies.of(currency),
    new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay: 'name' })
      .formatToParts(2)
      .find(({ type }) => type === 'currency')?.value,
    // A code that starts with X belongs to no country.
    currency.startsWith('X') ? undefined : countries.of(currency.slice(0, 2)),
  ];
}

/** Narrows the list to the currencies whose names or codes hold every word. One with that very code comes first. */
export function createCurrencySearch(
  listed: ListedCurrency[],
  language: string,
): (search: string) => ListedCurrency[] {
  let index: string[] | undefined;
  function makeIndex(): string[] {
    const namers = [...new Set([language, 'en'])].map(namerIn);
    return listed.map(({ code, alternateCode, name, label }) =>
      fold([code, alternateCode, name, label, ...namers.flatMap((namer) => namer(code))].join(' ')),
    );
  }
  return (search) => {
    const wanted = fold(search).trim();
    if (!wanted) return listed;
    // Hundreds of names take a while to look up, which opening the list should not wait for.
    const texts = (index ??= makeIndex());
    const isNamed = ({ code, alternateCode = code }: ListedCurrency): number =>
      Number([code, alternateCode].map(fold).includes(wanted));
    return listed
      .filter((_, position) => wanted.split(' ').every((word) => texts[position]?.includes(word)))
      .sort((a, b) => isNamed(b) - isNamed(a));
  };
}
