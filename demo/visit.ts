import { prefetch, resolveVisit, type Visit as ShellVisit } from 'bh-shell/server';
import { BRANDS, BRAND_IDS, type BrandId } from './content/brands.js';
import { type Language, languageNamed } from './content/text.js';
import type { Site } from './site.js';

export interface Visit {
  url: URL;
  site: Site;
  shell: ShellVisit;
  brand: BrandId;
  /** The language that the address asks for. */
  locale: Language;
  /** The language that the page is written in: the brand's default, on all but the home page. */
  lang: Language;
  /** The address's locale prefix, which links keep: `/fr`, or empty. */
  prefix: string;
}

export async function visitOf(request: Request, site: Site): Promise<Visit> {
  const url = new URL(request.url);
  const shell = await prefetch(resolveVisit(request, site.serverConfig), site.upstream);
  const brand = BRAND_IDS.find((id) => id === shell.brand) ?? 'main';
  const asked = languageNamed(url.pathname.split('/')[1]);
  const prefix = asked ? `/${asked}` : '';
  return {
    url,
    site,
    shell,
    brand,
    locale: languageNamed(shell.locale) ?? 'en',
    lang: BRANDS[brand].lang,
    prefix,
  };
}
