import type { Locale } from '../../i18n/locales.js';
import { IDENTITIES } from '../../themes/identities.js';
import { BASE_THEME, type Theme } from '../../themes/themes.js';
import { isOneOf } from '../lib/values.js';
import type { Config } from './index.js';
import { type LinkName, LINKS, type Links } from './links.js';
import { type MenusConfig, menusOf } from './menus.js';

export interface Brand extends MenusConfig {
  id: string;
  name: string;
  wordmark: string;
  label: string;
  logo?: string;
  overlayLogo?: string;
  baseUrl?: string;
  /** The base URL is that of the brand which this one extends. */
  inheritsBaseUrl?: boolean;
  /** Names without ports. */
  hosts: string[];
  defaultLocale: Locale;
  /** Unset where every locale is offered. */
  languages?: Locale[];
  hasLanguageMenu: boolean;
  theme: Theme;
  links: Record<LinkName, string>;
}

export type Brands = Map<string, Brand>;

const IN_US = '?countries=United+States';
const BUILT_IN_LINKS: Record<string, Links> = {
  us: {
    upcoming: LINKS.upcoming + IN_US,
    results: LINKS.results + IN_US,
    howToBuy: '/stories/34976/',
    about: '/about-us/',
  },
  fr: { about: '/about-us/' },
};
const WITH_LANGUAGE_MENU = ['main', 'fr'];
const SELECTABLE_BY_COOKIE = ['main', 'us', 'fr', 'cars'];

function builtInBrand(id: keyof typeof IDENTITIES, config: Config, main?: Brand): Brand {
  const { wordmark, label, accent } = IDENTITIES[id];
  const parent = id.startsWith('regional') ? main : undefined;
  return {
    hosts: [],
    defaultLocale: id === 'fr' ? 'fr' : 'en',
    // The US brand sells on its own site, whatever sell hub the others share.
    links: { ...LINKS, ...BUILT_IN_LINKS[id], ...config.links, ...(id === 'us' && { sell: LINKS.sell }) },
    ...menusOf(config),
    languages: config.languages,
    ...parent,
    id,
    wordmark,
    label,
    name: `${wordmark} ${label}`.trim(),
    hasLanguageMenu: WITH_LANGUAGE_MENU.includes(id),
    theme: { ...BASE_THEME, ...parent?.theme, accent },
  };
}

function readBrands(config: Config): Brands {
  const brands: Brands = new Map();
  const settings = new Map(Object.entries(config.brands ?? {}));
  const visited = new Set<string>();
  const builtInIds = Object.keys(IDENTITIES) as (keyof typeof IDENTITIES)[];

  const resolve = (id: string): Brand | undefined => {
    if (visited.has(id)) return brands.get(id);
    visited.add(id);
    const { extends: parentId, hosts = [], theme, links, ...rest } = settings.get(id) ?? {};
    const base = isOneOf(builtInIds, id)
      ? builtInBrand(id, config, brands.get('main'))
      : parentId && resolve(parentId);
    if (!base) return undefined;
    const languages = rest.languages ?? base.languages;
    // Joined here, so that a brand which inherits a logo still finds it on this one's site.
    const located = (logo: string | undefined): string | undefined =>
      logo?.[0] === '/' ? (rest.baseUrl ?? '') + logo : logo;
    const brand = {
      ...base,
      ...rest,
      ...(rest.name && { wordmark: rest.name, label: '' }),
      id,
      hosts: hosts.map((host) => host.replace(/:\d+$/, '')),
      inheritsBaseUrl: !rest.baseUrl,
      // A brand with a logo of its own must not show its parent's over a picture.
      ...(rest.logo && { logo: located(rest.logo), overlayLogo: undefined }),
      ...(rest.overlayLogo && { overlayLogo: located(rest.overlayLogo) }),
      ...(languages && { languages: [...new Set(languages)], hasLanguageMenu: new Set(languages).size > 1 }),
      theme: { ...base.theme, ...theme },
      links: { ...base.links, ...links },
    } as Brand;
    brands.set(id, brand);
    return brand;
  };
  for (const id of [...builtInIds, ...settings.keys()]) resolve(id);
  return brands;
}

const resolved = new WeakMap<Config, Brands>();

/** Every brand, built in or configured, but one whose `extends` leads nowhere. A server's requests share the result. */
export function resolveBrands(config: Config): Brands {
  const brands = resolved.get(config) ?? readBrands(config);
  resolved.set(config, brands);
  return brands;
}

export const findBrand = (brands: Brands, id: string | undefined): Brand | undefined =>
  brands.get(id?.trim().toLowerCase() ?? '');

/** The brand of a visit that names none: by cookie, else by host, else the main one. */
export function detectBrand(brands: Brands, cookie: string | undefined, hostname: string): Brand {
  const chosen = findBrand(brands, cookie);
  if (chosen && SELECTABLE_BY_COOKIE.includes(chosen.id)) return chosen;
  const all = [...brands.values()];
  return (
    all.find(({ hosts }) => hosts.includes(hostname)) ??
    all.find(({ baseUrl }) => baseUrl && new URL(baseUrl).hostname === hostname) ??
    (brands.get('main') as Brand)
  );
}

/** The brand of a page about which nothing else is known. */
export const usualBrand = (config: Config): Brand =>
  findBrand(resolveBrands(config), config.brand) ?? (resolveBrands(config).get('main') as Brand);

/** The brands that a config names, or else the main one. The first is the one to show where no host decides. */
export function namedBrands(config: Config): Brand[] {
  const named = Object.keys(config.brands ?? {});
  const ids = [config.brand ?? [], named.includes('main') ? 'main' : [], named].flat();
  return [
    ...new Set((ids.length ? ids : ['main']).flatMap((id) => findBrand(resolveBrands(config), id) ?? [])),
  ];
}
