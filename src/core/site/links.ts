import { type Locale, splitLocale } from '../../i18n/locales.js';
import { LINKS, type LinkName } from '../config/links.js';
import { splitPage } from './paths.js';
import type { Site } from './site.js';

const UNPREFIXED: LinkName[] = ['login', 'sell'];

export const localePrefix = ({ brand }: Site, locale: Locale): string =>
  locale === brand.defaultLocale ? '' : `/${locale}`;

export function linkUrl(site: Site, name: LinkName): string {
  const link = site.brand.links[name];
  if (link[0] !== '/') return link;
  const unprefixed = UNPREFIXED.includes(name) || splitLocale(link, site.locales).locale;
  return site.baseUrl + (unprefixed ? '' : localePrefix(site, site.locale)) + link;
}

/** Whether a path, in any locale, lies in the section that a link leads to. */
export function isInSection(site: Site, name: LinkName, path: string): boolean {
  const link = site.brand.links[name];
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
