import type { PaintedKey } from '../../i18n/translate.js';
import { NAVIGATION_LINKS, SOCIAL_NETWORKS, type LinkName } from '../config/links.js';
import type { ItemName, MenuEntry, MenuItem } from '../config/menus.js';
import { localText } from '../config/texts.js';
import type { Address } from '../env/address.js';
import { lowerCase } from '../config/value-rules.js';
import { imageUrl, isUnderLink, linkUrl, siteUrl } from './links.js';
import type { Site } from './site.js';

/** A menu's item for one brand and language. */
export interface Item {
  name?: ItemName;
  label: string;
  href?: string;
  icon?: string;
  /** Whether the page lies in the section that this item, or one under it, leads to. */
  current: boolean;
  children: Item[];
}

const nameLabel = (site: Site, name?: ItemName): string =>
  SOCIAL_NETWORKS.find((network) => lowerCase(network) === name) ?? site.t(name as PaintedKey);

/** Links that differ only in their query, such as two filters of one list, are not current together. */
const hasQueryOf = (href: string | undefined, { search }: Address): boolean =>
  search.includes(/\?([^#]*)/.exec(href ?? '')?.[1] ?? '');

export function resolveItems(site: Site, items: MenuItem[], address?: Address): Item[] {
  return items.map((item) => {
    const entry: MenuEntry = typeof item === 'string' ? { link: item } : item;
    const { link: name, label, href, icon } = entry;
    const named = site.brand.links[name as LinkName] as string | undefined;
    const target = href ?? named;
    const children = resolveItems(site, entry.children ?? [], address);
    const leadsHere =
      address && target && isUnderLink(site, target, address.path) && hasQueryOf(href, address);
    return {
      name,
      label: label ? localText(label, site.locale, site.brand.defaultLocale) : nameLabel(site, name),
      href: href ? siteUrl(site, href) : named && linkUrl(site, name as LinkName),
      icon: icon && imageUrl(site, icon),
      current: !!leadsHere || children.some(({ current }) => current),
      children,
    };
  });
}

export const hasItem = (items: Item[], name: ItemName): boolean => items.some((item) => item.name === name);

export const navigationOf = (site: Site, address: Address): Item[] =>
  resolveItems(site, site.brand.navigation ?? (Object.keys(NAVIGATION_LINKS) as LinkName[]), address);

export const socialOf = (site: Site): Item[] =>
  resolveItems(site, site.brand.social ?? (SOCIAL_NETWORKS.map(lowerCase) as LinkName[]));

export function accountMenuOf(site: Site): Item[] {
  const items = resolveItems(site, site.brand.accountMenu ?? ['logout', 'account']);
  return hasItem(items, 'logout') ? items : [...items, ...resolveItems(site, ['logout'])];
}

const footerItems = (site: Site): Item[] =>
  resolveItems(
    site,
    site.brand.footer ?? [
      { label: site.t('footerCompany'), children: ['about', 'contacts', 'careers', 'press'] },
      { label: site.t('footerBuying'), children: ['howToBuy', 'catalogues', 'help'] },
      { label: site.t('footerLegal'), children: ['privacy', 'terms', 'modernSlavery', 'cookieSettings'] },
    ],
  );

/** The footer's columns. Items without children share a last one, which has no heading. */
export function footerOf(site: Site): Item[] {
  const items = footerItems(site);
  const columns = items.filter(({ children }) => children.length);
  const loose = items.filter(({ children }) => !children.length);
  if (loose.length || !columns.length) columns.push({ label: '', current: false, children: loose });
  if (!columns.some(({ children }) => hasItem(children, 'cookieSettings'))) {
    columns.at(-1)?.children.push(...resolveItems(site, ['cookieSettings']));
  }
  return columns;
}

/** The legal links are those listed with the cookie settings. */
export const legalOf = (site: Site): Item[] =>
  footerItems(site).find(({ children }) => hasItem(children, 'cookieSettings'))?.children ??
  resolveItems(site, ['privacy', 'terms', 'cookieSettings']);
