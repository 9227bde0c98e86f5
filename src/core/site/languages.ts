import { type Locale, type Locales, matchLocale, matchTag, tagOf } from '../../i18n/locales.js';
import type { Brand } from '../config/resolve-brands.js';
import { lowerCase } from '../config/rules.js';
import type { Address } from '../env/address.js';
import { httpUrl, withoutParameters, withoutQuery } from '../lib/urls.js';
import { localePrefix, splitPage } from './links.js';
import { withoutSecrets } from './login.js';
import type { Site } from './site.js';

/** Where the language menu leads for one locale: where the page's `hreflang` link does, if it has one. */
export function languageUrl(site: Site, locale: Locale, address: Address): string {
  // English always has its prefix here: a bare `/` would be redirected by the browser's language.
  const root = site.baseUrl + (locale === 'en' ? '/en' : localePrefix(site, locale));
  const alternates = Object.entries(address.alternates);
  const [, href] =
    alternates.find(([tag]) => lowerCase(tag) === lowerCase(tagOf(locale, site.locales))) ??
    alternates.find(([tag]) => matchTag(tag, offeredDetails(site)) === locale) ??
    [];
  const alternate = httpUrl(href);
  if (!site.own) return alternate?.href ?? `${root}/`;

  const { path } = splitPage(site, address.path);
  const page = alternate && withoutQuery(alternate.href);
  const isElsewhere = page && page !== site.baseUrl + localePrefix(site, locale) + path;
  // Most such links leave out what the visitor has searched for or filtered by.
  const others = withoutParameters(address.search, ...(alternate?.searchParams.keys() ?? []));
  const search = alternate?.search ? alternate.search + others.replace('?', '&') : others;
  return (isElsewhere ? page : root + path) + withoutSecrets(search);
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

/** The same, with their tags, to match a language against. */
export const offeredDetails = ({
  brand: { languages },
  locales,
}: Pick<Site, 'brand' | 'locales'>): Locales =>
  languages ? new Map([...locales].filter(([id]) => languages.includes(id))) : locales;

/** The language where nothing decides: the brand's default, unless the brand does not offer that. */
export const fallbackLocale = ({ languages, defaultLocale }: Brand): Locale =>
  languages?.includes(defaultLocale) ? defaultLocale : (languages?.[0] ?? defaultLocale);
