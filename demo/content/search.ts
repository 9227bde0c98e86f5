import { AUCTIONS, type Auction, isUpcoming } from './auctions.js';
import { DEPARTMENTS } from './departments.js';
import { FEATURED_LOTS, type Lot } from './lots.js';
import { type Language, say, type Text } from './text.js';

/** Without case or accents, so that "elise" finds Élise. */
const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Without a plural's ending, so that "vases" finds a vase. */
const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(es|en|s|x)$/u, '');

/** Punctuation only parts words, so either kind of apostrophe finds the other. */
const wordsOf = (query: string): string[] => (fold(query).match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);

/** The lots and sales that hold every word of a query, in the visitor's language or in English. */
export function findInCatalogue(
  query: string,
  lang: Language,
  scope?: string | null,
): { lots: Lot[]; sales: Auction[] } {
  const words = wordsOf(query);
  function matches(...texts: Text[]): boolean {
    const all = fold(texts.map((text) => `${say(text, lang)} ${say(text, 'en')}`).join(' '));
    return words.length > 0 && words.every((word) => all.includes(word));
  }
  const fieldOf = (lot: Lot): Text[] =>
    DEPARTMENTS.filter(({ id }) => id === lot.department).map(({ name }) => name);
  const byName = FEATURED_LOTS.filter((lot) => matches(lot.maker, lot.title));
  const byAnything = FEATURED_LOTS.filter((lot) =>
    matches(lot.maker, lot.title, lot.details, ...fieldOf(lot)),
  );
  const isInScope = (sale: Auction): boolean => scope !== (isUpcoming(sale) ? 'past' : 'upcoming');
  return {
    lots: [...new Set([...byName, ...byAnything])].filter(({ auction }) => isInScope(auction)),
    sales: AUCTIONS.filter((sale) => isInScope(sale) && matches(sale.name, sale.location.name)),
  };
}
