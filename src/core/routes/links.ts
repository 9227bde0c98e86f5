import { splitLocale, type Locale } from '../../i18n/locales.js';
import type { Site } from '../site.js';
import { splitPage } from './address.js';

export const NAVIGATION_LINKS = {
  upcoming: '/auctions/upcoming/',
  sell: '/sell/',
  results: '/auctions/results/',
  departments: '/department/',
  locations: '/location/',
  stories: '/stories/',
  services: '/services/',
  network: '/auction-network/',
};
export type NavigationName = keyof typeof NAVIGATION_LINKS;

export const SOCIAL_NETWORKS = ['Instagram', 'Facebook', 'X', 'Pinterest', 'YouTube'] as const;

export const LINKS = {
  ...NAVIGATION_LINKS,
  home: '/',
  search: '/search/',
  account: '/account/',
  register: '/register/',
  login: '/login/',
  logout: '/logout/',
  about: '/about_us/',
  contacts: '/people/',
  careers: '/careers/',
  press: '/press_contacts/',
  howToBuy: '/how-to-buy/',
  catalogues: '/catalogues/',
  help: '/video/30262/',
  privacy: '/legals/9945/',
  terms: '/legals/',
  modernSlavery: '/legals/26220/',
  instagram: 'https://www.instagram.com/',
  facebook: 'https://www.facebook.com/',
  x: 'https://x.com/',
  pinterest: 'https://www.pinterest.com/',
  youtube: 'https://www.youtube.com/',
};
export type LinkName = keyof typeof LINKS;

const UNPREFIXED: LinkName[] = ['login', 'sell'];

export const localePrefix = ({ brand }: Site, locale: Locale): string =>
  locale === brand.defaultLocale ? '' : `/${locale}`;

export function linkUrl(site: Site, name: LinkName): string {
  const link = site.brand.links[name];
  if (link[0] !== '/') return link;
  const unprefixed = UNPREFIXED.includes(name) || splitLocale(link).locale;
  return site.baseUrl + (unprefixed ? '' : localePrefix(site, site.locale)) + link;
}

/** Whether a path, in any locale, lies in the section that a link leads to. */
export function isInSection(site: Site, name: LinkName, path: string): boolean {
  const link = site.brand.links[name];
  const section = link[0] === '/' ? link : link.replace(site.baseUrl, '');
  const normalize = (value: string, baseUrl?: string): string =>
    splitPage(baseUrl, value.replace(/\/?([?#].*)?$/s, '/')).path.replace(
      /^\/departments\//,
      LINKS.departments,
    );
  return (
    section[0] === '/' &&
    normalize(section) !== '/' &&
    normalize(path, site.baseUrl).startsWith(normalize(section))
  );
}
