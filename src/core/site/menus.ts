import type { PaintedKey } from '../../i18n/translate.js';
import { type LinkName, NAVIGATION_LINKS, SOCIAL_NETWORKS } from '../config/links.js';
import type { ItemName, MenuEntry, MenuItem } from '../config/menus.js';
import { lowerCase } from '../config/rules.js';
import { localText } from '../config/texts.js';
import type { Address } from '../env/address.js';
import { type FindSection, imageUrl, linkUrl, sectionsAround, siteUrl } from './links.js';
import type { Site } from './site.js';

/** A menu's item for one brand and language. */
export interface Item {
  name?: ItemName;
  label: string;
  href?: string;
  icon?: string;
  description?: string;
  image?: string;
  /** Whether this item, or one under it, is the navigation's closest match for the page. */
  current: boolean;
  children: Item[];
}

const nameLabel = (site: Site, name?: ItemName): string =>
  SOCIAL_NETWORKS.find((network) => lowerCase(network) === name) ?? site.t(name as PaintedKey);

const entryOf = (item: MenuItem): MenuEntry => (typeof item === 'string' ? { link: item } : item);

export function resolveItems(site: Site, items: MenuItem[], current?: Set<MenuItem>): Item[] {
  return items.map((item) => {
    const {
      link: name,
      text,
      label = text,
      href,
      icon,
      description,
      image,
      children: below = [],
    } = entryOf(item);
    const children = resolveItems(site, below, current);
    return {
      name,
      label: label ? localText(label, site) : nameLabel(site, name),
      href: href
        ? siteUrl(site, href)
        : site.brand.links[name as LinkName] && linkUrl(site, name as LinkName),
      icon: icon && imageUrl(site, icon),
      description: description && localText(description, site),
      image: image && imageUrl(site, image),
      current: !!current?.has(item) || children.some((child) => child.current),
      children,
    };
  });
}

const queryOf = (link = ''): URLSearchParams => new URLSearchParams(/\?[^#]*/.exec(link)?.[0]);

/** How closely an item names the page: by the length of its path, then by its parameters. 0 is not at all. */
function closeness(site: Site, item: MenuItem, findSection: FindSection, search: string): number {
  const { link, href } = entryOf(item);
  const section = findSection(href ?? site.brand.links[link as LinkName] ?? '');
  if (!section) return 0;
  const wanted = [...queryOf(href)];
  const isOnPage = ([name, value]: [string, string]): boolean =>
    queryOf(search)
      .getAll(name)
      .some((given) => given.normalize() === value.normalize());
  return wanted.every(isOnPage) ? section.length * 100 + wanted.length : 0;
}

const everyItem = (items: MenuItem[]): MenuItem[] =>
  items.flatMap((item) => [item, ...everyItem(entryOf(item).children ?? [])]);

export function navigationOf(site: Site, address: Address): Item[] {
  const items = site.brand.navigation ?? (Object.keys(NAVIGATION_LINKS) as LinkName[]);
  const all = everyItem(items);
  const findSection = sectionsAround(site, address.path);
  const scores = all.map((item) => closeness(site, item, findSection, address.search));
  const best = Math.max(1, ...scores);
  return resolveItems(site, items, new Set(all.filter((_, index) => scores[index] === best)));
}

const hasItem = (items: Item[], name: ItemName): boolean => items.some((item) => item.name === name);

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
