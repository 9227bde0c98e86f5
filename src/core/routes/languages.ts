import { matchLocale, type Locale } from '../../i18n/locales.js';
import type { Site } from '../site.js';
import { httpUrl, splitPage, type Address } from './address.js';
import { localePrefix } from './links.js';
import { withoutSecrets } from './login.js';

/** Where the language menu leads for one locale. */
export function languageUrl(site: Site, locale: Locale, address: Address): string {
  // English always has its prefix here: a bare `/` would be redirected by the browser's language.
  const root = site.baseUrl + (locale === 'en' ? '/en' : localePrefix(site, locale));
  if (site.own) return root + splitPage(site.baseUrl, address.path).path + withoutSecrets(address.search);
  const alternate = Object.entries(address.alternates).find(([tag]) => matchLocale(tag) === locale);
  return httpUrl(alternate?.[1])?.href ?? `${root}/`;
}

/** Whether the address asks for a language that the page, still in the brand's default, is not written in. */
export function isUntranslated(
  { brand, baseUrl }: Site,
  path: string,
  pageLang: string | undefined,
): boolean {
  const { locale } = splitPage(baseUrl, path);
  return !!locale && locale !== brand.defaultLocale && matchLocale(pageLang) === brand.defaultLocale;
}
