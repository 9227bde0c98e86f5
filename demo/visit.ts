import { prefetch, resolveVisit, type Visit } from 'bh-shell/server';
import { BRANDS, BRAND_IDS, type BrandId } from './content/brands.js';
import { type Language, languageNamed } from './content/text.js';
import type { DemoSite } from './site.js';

export interface DemoVisit {
  url: URL;
  headers: Headers;
  site: DemoSite;
  shell: Visit;
  brand: BrandId;
  /** The language that the address asks for. */
  locale: Language;
  /** The language that the page is written in: the same, unless the page is untranslated. */
  lang: Language;
  /** The locale's prefix, which links keep: `/fr`, or empty. */
  prefix: string;
}

export async function visitOf(request: Request, site: DemoSite): Promise<DemoVisit> {
  const url = new URL(request.url);
  const shell = await prefetch(resolveVisit(request, site.serverConfig), site.upstream);
  const brand = BRAND_IDS.find((id) => id === shell.brand) ?? 'main';
  const locale = languageNamed(shell.locale) ?? 'en';
  // The login page has no prefix, and speaks the language of the page that it leads back to.
  const isPrefixed = url.pathname.startsWith(`/${locale}/`) || locale !== BRANDS[brand].lang;
  const prefix = isPrefixed ? `/${locale}` : '';
  return { url, headers: request.headers, site, shell, brand, locale, lang: locale, prefix };
}
