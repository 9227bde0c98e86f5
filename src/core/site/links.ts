import { type Locale, type Locales, splitLocale } from '../../i18n/locales.js';
import { type LinkName, LINKS } from '../config/links.js';
import type { Site } from './site.js';
import { withoutQuery } from '../lib/urls.js';
import { attempt } from '../lib/values.js';
import { isFile, isService } from './files.js';

/** What decides how a site's paths read. */
export interface PathRules {
  baseUrl: string | undefined;
  locales: Locales;
}

/** A path's locale prefix and page, after any path that the site's base URL has. */
export function splitPage({ baseUrl, locales }: PathRules, path: string): ReturnType<typeof splitLocale> {
  const root = baseUrl?.replace(/^\w+:\/\/[^/]*/, '') ?? '';
  return splitLocale(`${path}/`.startsWith(`${root}/`) ? path.slice(root.length) || '/' : path, locales);
}

const UNPREFIXED: LinkName[] = ['login', 'sell'];

export const localePrefix = ({ brand }: Site, locale: Locale): string =>
  locale === brand.defaultLocale ? '' : `/${locale}`;

/** A URL as it is, or a path under the base URL. A page gets the locale's prefix, unless it has one. */
export function siteUrl(site: Site, link: string, prefix = localePrefix(site, site.locale)): string {
  if (link[0] !== '/') return link;
  const path = withoutQuery(link);
  const staysAsItIs = isFile(path) || isService(path) || splitLocale(link, site.locales).locale;
  return site.baseUrl + (staysAsItIs ? '' : prefix) + link;
}

export const imageUrl = (site: Site, image: string): string => siteUrl(site, image, '');

export const linkUrl = (site: Site, name: LinkName): string =>
  siteUrl(site, site.brand.links[name], UNPREFIXED.includes(name) ? '' : undefined);

/** A path as people write it and as an address bar holds it: `/möbel` and `/m%C3%B6bel/` give the same. */
function comparable({ locales }: Site, link: string, baseUrl?: string): string {
  const { path } = splitPage({ baseUrl, locales }, link.replace(/\/?([?#].*)?$/s, '/'));
  return (attempt(() => decodeURI(path)) ?? path).normalize().replace(/^\/departments\//, LINKS.departments);
}

/** Gives the path of the section that a link leads to, if the page lies in it, in any locale. */
export type FindSection = (link: string) => string | undefined;

export function sectionsAround(site: Site, path: string): FindSection {
  const page = comparable(site, path, site.baseUrl);
  return (link) => {
    const inSite = link[0] === '/' ? link : link.replace(site.baseUrl, '');
    const section = comparable(site, inSite);
    // Only the home page lies in `/`.
    const holdsPage = section === '/' ? page === '/' : page.startsWith(section);
    return inSite[0] === '/' && holdsPage ? section : undefined;
  };
}

export const isInSection = (site: Site, name: LinkName, path: string): boolean =>
  (sectionsAround(site, path)(site.brand.links[name]) ?? '/') !== '/';
