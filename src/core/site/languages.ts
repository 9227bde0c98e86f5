import { type Locale, matchLocale } from '../../i18n/locales.js';
import type { Address } from '../env/address.js';
import { httpUrl } from '../lib/urls.js';
import { localePrefix } from './links.js';
import { withoutSecrets } from './login.js';
import { splitPage } from './paths.js';
import type { Site } from './site.js';

/** Where the language menu leads for one locale. */
export function languageUrl(site: Site, locale: Locale, address: Address): string {
  // English always has its prefix here: a bare `/` would be redirected by the browser's language.
  const root = site.baseUrl + (locale === 'en' ? '/en' : localePrefix(site, locale));
  if (site.own) return root + splitPage(site, address.path).path + withoutSecrets(address.search);
  const alternate = Object.entries(address.alternates).find(
    ([tag]) => matchLocale(tag, site.locales) === locale,
  );
  return httpUrl(alternate?.[1])?.href ?? `${root}/`;
}

/** Whether the address asks for a language that the page, still in the brand's default, is not written in. */
export function isUntranslated(site: Site, path: string, pageLang: string | undefined): boolean {
  const { locale } = splitPage(site, path);
  const { defaultLocale } = site.brand;
  return !!locale && locale !== defaultLocale && matchLocale(pageLang, site.locales) === defaultLocale;
}

/** The locales that the language menu and the `hreflang` links offer. */
export const offeredLocales = ({ brand, locales }: Pick<Site, 'brand' | 'locales'>): Locale[] =>
  brand.languages ?? [...locales.keys()];
