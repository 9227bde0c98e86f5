import type { Rate, Rates } from './state.js';

const PREFERRED = ['GBP', 'USD', 'EUR', 'CNY', 'HKD'];

export interface ListedCurrency extends Rate {
  code: string;
  /** The name in the visitor's language. */
  label: string;
}

/** The preferred currencies first, the rest by name. */
export function listCurrencies(rates: Rates, language: string): ListedCurrency[] {
  // A page's first one is slow to make, and English seldom needs it.
  let names: Intl.DisplayNames | undefined;
  const nameOf = (code: string): string | undefined =>
    (names ??= new Intl.DisplayNames(language, { type: 'currency', fallback: 'none' })).of(code);
  const collator = new Intl.Collator(language);
  const rank = ({ code }: ListedCurrency): number =>
    PREFERRED.includes(code) ? PREFERRED.indexOf(code) : PREFERRED.length;
  return (Object.entries(rates) as [string, Rate][])
    .map(([code, rate]) => {
      // The API's names are English, so only other languages need the browser's.
      const translated = language === 'en' && rate.name !== code ? undefined : nameOf(code);
      return { ...rate, code, label: translated ?? rate.name };
    })
    .sort((a, b) => rank(a) - rank(b) || collator.compare(a.label, b.label));
}

/** Without case, accents, full-width forms or Arabic's joined article, and with punctuation as spaces. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}.]/gu, '')
    .replace(/[\p{P}\s]+/gu, ' ')
    .replace(/(?<=^| )ال/g, '')
    .toLowerCase();

/** People say "the yen" or "l'euro", and no list does. */
const ARTICLE = /^(the|le|la|l|de|het|der|die|das) (?=.)/;

/** Everyday English names that the browser does not know. */
const NICKNAMES: Partial<Record<string, string>> = {
  USD: 'USA America',
  GBP: 'sterling Great Britain England Scotland Wales',
  AED: 'UAE Dubai',
  CNY: 'PRC',
};

const EURO_COUNTRIES = 'EU AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC MT NL PT SI SK'.split(' ');

function countriesOf(currency: string): string[] {
  if (currency === 'EUR') return EURO_COUNTRIES;
  // A code that starts with X belongs to no country.
  return currency.startsWith('X') ? [] : [currency.slice(0, 2)];
}

/** What the browser calls a currency in a language: one of it, several of it, its signs and its countries. */
function createNameLookup(language: string): (code: string) => (string | undefined)[] {
  const currencies = new Intl.DisplayNames(language, { type: 'currency', fallback: 'none' });
  const regions = (['long', 'short'] as const).map(
    (style) => new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' }),
  );
  return (currency) => {
    const [plural, symbol, sign] = (['name', 'symbol', 'narrowSymbol'] as const).map(
      (currencyDisplay) =>
        new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay })
          .formatToParts(2)
          .find(({ type }) => type === 'currency')?.value,
    );
    const countries = countriesOf(currency).flatMap((country) => regions.map((names) => names.of(country)));
    // As in JP¥, which is how a price shows it.
    const withCountry = /^\p{Sc}$/u.test(sign ?? '') ? currency.slice(0, 2) + sign : '';
    return [currencies.of(currency), plural, symbol, sign, withCountry, ...countries];
  };
}

/** Narrows the list to the currencies whose names or codes hold every word. That very code comes first, then that very word. */
export function createCurrencySearch(
  listed: ListedCurrency[],
  language: string,
): (search: string) => ListedCurrency[] {
  let index: string[] | undefined;
  function makeIndex(): string[] {
    const lookups = [...new Set([language, 'en'])].map(createNameLookup);
    return listed.map(({ code, alternateCode, name, label }) =>
      fold(
        [
          '',
          code,
          alternateCode,
          name,
          label,
          NICKNAMES[code],
          ...lookups.flatMap((lookUp) => lookUp(code)),
          '',
        ].join(' '),
      ),
    );
  }
  return (search) => {
    const wanted = fold(search).trim().replace(ARTICLE, '');
    if (!wanted) return listed;
    // Hundreds of names take a while to look up, which opening the list should not wait for.
    const texts = (index ??= makeIndex());
    const namesOf = (currency: ListedCurrency): string => texts[listed.indexOf(currency)] ?? '';
    function closeness(currency: ListedCurrency): number {
      const { code, alternateCode = code } = currency;
      return [code, alternateCode].map(fold).includes(wanted)
        ? 2
        : Number(namesOf(currency).includes(` ${wanted} `));
    }
    // What follows an article is the start of a word.
    const start = search.trim().startsWith('ال') ? ' ' : '';
    return listed
      .filter((currency) => wanted.split(' ').every((word) => namesOf(currency).includes(start + word)))
      .sort((a, b) => closeness(b) - closeness(a));
  };
}
