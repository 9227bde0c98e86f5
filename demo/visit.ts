import { BRANDS, type BrandId, brandAt } from './content/brands.js';
import { LOCALES, type Locale } from './content/text.js';

export interface Visit {
  url: URL;
  brand: BrandId;
  /** The language that the address asks for. */
  locale: Locale;
  /** The language that the page is written in: the brand's default, on all but the home page. */
  lang: Locale;
  /** The address's locale prefix, which links keep: `/fr`, or empty. */
  prefix: string;
}

export function visitOf(url: URL): Visit {
  const brand = brandAt(url.hostname) ?? 'main';
  const { lang } = BRANDS[brand];
  const asked = LOCALES.find((locale) => locale === url.pathname.split('/')[1]);
  return { url, brand, lang, locale: asked ?? lang, prefix: asked ? `/${asked}` : '' };
}
