import { type Locale, splitLocale } from '../../i18n/locales.js';
import { LINKS, type LinkName } from '../config/links.js';
import { splitPage } from './paths.js';
import type { Site } from './site.js';

const UNPREFIXED: LinkName[] = ['login', 'sell'];

export const localePrefix = ({ brand }: Site, locale: Locale): string =>
  locale === brand.defaultLocale ? '' : `/${locale}`;

/** A URL as it is, or a path under the base URL, with the locale's prefix unless it has one. */
export function siteUrl(site: Site, link: string, prefix = localePrefix(site, site.locale)): string {
  if (link[0] !== '/') return link;
  return site.baseUrl + (splitLocale(link, site.locales).locale ? '' : prefix) + link;
}

export const imageUrl = (site: Site, image: string): string => siteUrl(site, image, '');

export const linkUrl = (site: Site, name: LinkName): string =>
  siteUrl(site, site.brand.links[name], UNPREFIXED.includes(name) ? '' : undefined);

export const isInSection = (site: Site, name: LinkName, path: string): boolean =>
  isUnderLink(site, site.brand.links[name], path);

/** Whether a path, in any locale, lies in the section that a link leads to. */
export function isUnderLink(site: Site, link: string, path: string): boolean {
  const section = link[0] === '/' ? link : link.replace(site.baseUrl, '');
  const normalize = (value: string, baseUrl?: string): string =>
    splitPage({ baseUrl, locales: site.locales }, value.replace(/\/?([?#].*)?$/s, '/')).path.replace(
      /^\/departments\//,
      LINKS.departments,
    );
  return (
    section[0] === '/' &&
    normalize(section) !== '/' &&
    normalize(path, site.baseUrl).startsWith(normalize(section))
  );
}
