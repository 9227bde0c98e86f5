import { Hono } from 'hono';
import { artworkPath } from './art/index.js';
import { fromAnyPage } from './backend/http.js';
import { SUGGEST_PATH } from './config/index.js';
import { brandAt, BRANDS } from './content/brands.js';
import { findInCatalogue } from './content/search.js';
import { languageNamed, say } from './content/text.js';
import { auctionPath, lotPath } from './parts/sale.js';

const MOST = 6;

/** What `endpoints.suggest` asks. Its addresses are absolute, since pages of other sites ask too. */
export const suggestionRoutes = (): Hono =>
  new Hono().use(SUGGEST_PATH, fromAnyPage).get(SUGGEST_PATH, (c) => {
    const { origin, hostname } = new URL(c.req.url);
    const usual = BRANDS[brandAt(hostname) ?? 'main'].lang;
    const lang = languageNamed(c.req.query('locale')) ?? usual;
    // Only the shell speaks Arabic, but the visitor stays under its prefix.
    const locale = c.req.query('locale') === 'ar' ? 'ar' : lang;
    const { lots, sales } = findInCatalogue(c.req.query('query') ?? '', lang, c.req.query('scope'));
    const found = [
      ...sales
        .slice(0, 2)
        .map((sale) => [sale.name, sale.location.name, auctionPath(sale), sale.art] as const),
      ...lots.map((lot) => [lot.title, lot.maker, lotPath(lot), lot.art] as const),
    ];
    const suggestions = found.slice(0, MOST).map(([label, detail, path, art]) => ({
      label: say(label, lang),
      detail: say(detail, lang),
      href: `${origin}${locale === usual ? '' : `/${locale}`}${path}`,
      image: origin + artworkPath(art),
    }));
    return c.json({ suggestions });
  });
