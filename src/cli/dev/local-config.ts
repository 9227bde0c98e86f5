import type { BrandConfig } from '../../core/config/brands.js';
import type { Config } from '../../core/config/index.js';
import { LINKS, type Links } from '../../core/config/links.js';
import { type MenuItem, type MenusConfig, menusOf } from '../../core/config/menus.js';
import { type Brand, namedBrands } from '../../core/config/resolve-brands.js';
import { httpUrl } from '../../core/lib/urls.js';
import { copyJson } from '../../core/lib/values.js';
import { PATHS } from '../../testing/stand-in/paths.js';

/** Under this path, the server shows a page in place of one on another site. */
export const AWAY_PATH = '/_dev/away/';

const mapValues = <From, To>(
  values: Partial<Record<string, From>> | undefined,
  change: (value: From, key: string) => To,
): Record<string, To> | undefined =>
  values &&
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value as From, key)]));

/** The config with nothing in it that leads off this machine: calls go to the stand-in at `origin`, and vendors are off. */
export function localConfig(config: Config, origin: string): Config {
  function link(href: string | undefined): string | undefined {
    const url = httpUrl(href);
    return url ? origin + AWAY_PATH + url.host + url.pathname + url.search + url.hash : href;
  }
  function image(src: string | undefined): string | undefined {
    const url = httpUrl(src);
    return url ? origin + url.pathname : src;
  }
  const items = (menu: MenuItem[] | undefined): MenuItem[] | undefined =>
    menu?.map((item) =>
      typeof item === 'string'
        ? item
        : {
            ...item,
            href: link(item.href),
            icon: image(item.icon),
            image: image(item.image),
            children: items(item.children),
          },
    );
  const menus = ({ navigation, footer, social, accountMenu, announcement }: MenusConfig): MenusConfig => ({
    navigation: items(navigation),
    footer: items(footer),
    social: items(social),
    accountMenu: items(accountMenu),
    announcement: announcement && { ...announcement, href: link(announcement.href) },
  });
  // Signing in has to happen here, wherever the live site does it.
  const links = (given: Links | undefined): Links | undefined =>
    mapValues(given, (href, name) =>
      /^(login|logout|register)$/.test(name) && httpUrl(href) ? undefined : link(href),
    );
  const socialLinks = Object.fromEntries(Object.entries(LINKS).filter(([, href]) => httpUrl(href)));

  // On the live site, the host would choose the brand.
  const [shown] = namedBrands(config) as [Brand];
  const localHosts = [...new Set([new URL(origin).hostname, 'localhost', '127.0.0.1'])];
  // With no base URL, every page is the brand's own, and its links stay on that page's origin.
  const brands = mapValues(config.brands, (brand, id): BrandConfig => ({
    ...brand,
    ...menus(brand),
    baseUrl: undefined,
    hosts: id === shown.id && id !== 'main' ? localHosts : undefined,
    logo: image(brand.logo),
    overlayLogo: image(brand.overlayLogo),
    links: links(brand.links),
  }));

  const { brand, locale, locales, languages, maintenance, messages, consent, weChat, platformId } = config;
  // As JSON, which has no key for what is undefined.
  return copyJson({
    ...{ brand, locale, locales, languages, maintenance, messages, consent, weChat, platformId },
    ...menusOf(config),
    ...menus(config),
    brands,
    links: links({ ...socialLinks, ...config.links }),
    apiBase: origin,
    webApiBase: origin,
    endpoints: mapValues(config.endpoints, (_, name) => PATHS[name as keyof typeof PATHS]),
    auth: { identifier: config.auth?.identifier, passwordHint: config.auth?.passwordHint },
    cookies: { names: config.cookies?.names },
    flags: { bootstrap: config.flags?.bootstrap },
    prefetch: false,
  });
}
