import { atom, type Atom, type Getter, type PrimitiveAtom } from 'jotai/vanilla';
import {
  type Locale,
  type Locales,
  type MatchLanguages,
  matchLocale,
  matchTag,
  tagOf,
} from '../../i18n/locales.js';
import { createTranslator, type Translate } from '../../i18n/translate.js';
import type { Config } from '../config/index.js';
import { resolveLocales } from '../config/locales.js';
import { type Brands, detectBrand, findBrand, resolveBrands } from '../config/resolve-brands.js';
import { isUnder } from '../cookies/header.js';
import type { Cookies } from '../cookies/state.js';
import type { Address } from '../env/address.js';
import type { Env } from '../env/env.js';
import { recordAtom } from '../lib/store.js';
import { baseUrlOf, httpUrl } from '../lib/urls.js';
import { fallbackLocale, offeredDetails } from './languages.js';
import { splitPage } from './links.js';
import type { Attributes, Site } from './site.js';

export interface Page {
  address: PrimitiveAtom<Address>;
  /** The page's attributes: the first header's, else the first footer's. */
  attributes: PrimitiveAtom<Attributes>;
  /** Changes with each route change. */
  route: Atom<string>;
  brands: Atom<Brands>;
  locales: Atom<Locales>;
  site: Atom<Site>;
  /** Whether the config names this page's host. Any other may be a third party's, with cookies of its own. */
  isListed: Atom<boolean>;
  /** Whether a visitor can be signed in here. A handler answers only the hosts that the config names. */
  hasSignIn: Atom<boolean>;
  /** The site of one element, whose own attributes outrank the page's. */
  siteFor(get: Getter, attributes: Attributes): Site;
  cookieDomain(config: Config, hostname: string): string;
}

const firstMatch: MatchLanguages = (tags, offered) => tags.map((tag) => matchTag(tag, offered)).find(Boolean);

export function createPage(env: Env, config: Atom<Config>, cookies: Cookies): Page {
  const address = atom(env.address());
  const attributes = atom<Attributes>({});
  const brands = atom((get) => resolveBrands(get(config)));
  const locales = atom((get) => resolveLocales(get(config)));
  const brandCookie = cookies.text('site-brand');
  const localeCookie = cookies.text('site-locale');
  const translators = atom((get) => {
    const { messages } = get(config);
    const made: Partial<Record<string, Translate>> = {};
    return (locale: Locale) => (made[locale] ??= createTranslator(locale, messages?.[locale]));
  });

  function cookieDomain({ cookies: { domain } = {} }: Config, hostname: string): string {
    if (!domain) return env.cookies.widestDomain();
    return isUnder(hostname, domain) ? domain : '';
  }

  function isOwn(get: Getter, baseUrl: string): boolean {
    const { hostname } = get(address);
    const baseHost = new URL(baseUrl).hostname;
    if (baseHost === hostname || [...get(brands).values()].some(({ hosts }) => hosts.includes(hostname))) {
      return true;
    }
    // Finding the cookie domain writes a test cookie, which an unrelated site is spared.
    const related = isUnder(baseHost, hostname.split('.').slice(-2).join('.'));
    return related && isUnder(baseHost, cookieDomain(get(config), hostname));
  }

  function resolveSite(get: Getter, own: Attributes): Site {
    const settings = get(config);
    const page = get(attributes);
    const { origin, hostname, path, lang } = get(address);
    const all = get(brands);
    const brand =
      findBrand(all, own.brand) ??
      findBrand(all, settings.brand) ??
      findBrand(all, page.brand) ??
      detectBrand(all, get(brandCookie), hostname);
    const pageBaseUrl = baseUrlOf(page['base-url']);
    // What the page says of this very brand outranks a base URL that the brand has only inherited.
    const pageKnowsBetter =
      brand.inheritsBaseUrl && brand === (findBrand(all, page.brand) ?? findBrand(all, settings.brand));
    const brandBaseUrl = pageKnowsBetter ? (pageBaseUrl ?? brand.baseUrl) : (brand.baseUrl ?? pageBaseUrl);
    const baseUrl = baseUrlOf(own['base-url']) ?? brandBaseUrl;
    const known = get(locales);
    const prefix = splitPage({ baseUrl, locales: known }, path).locale;
    const match = (tag: string | undefined): Locale | undefined => matchLocale(tag, known);
    const offered = offeredDetails({ brand, locales: known });
    const locale =
      [own.locale, settings.locale, page.locale, prefix].map(match).find(Boolean) ??
      matchLocale(lang, offered) ??
      match(lang) ??
      matchLocale(get(localeCookie), offered) ??
      (env.matchLanguages ?? firstMatch)(env.languages, offered) ??
      fallbackLocale(brand);
    return {
      brand,
      locale,
      tag: tagOf(locale, known),
      dir: known.get(locale)?.dir ?? 'ltr',
      locales: known,
      baseUrl: baseUrl ?? origin,
      own: !baseUrl || isOwn(get, baseUrl),
      t: get(translators)(locale),
    };
  }

  const site = recordAtom((get) => resolveSite(get, {}));
  const isListed = atom((get) => {
    const { hostname } = get(address);
    const all = [...get(brands).values()];
    const urls = [get(config).handlerUrl, get(attributes)['base-url'], ...all.map(({ baseUrl }) => baseUrl)];
    return (
      urls.some((url) => httpUrl(url)?.hostname === hostname) ||
      all.some(({ hosts }) => hosts.includes(hostname))
    );
  });
  return {
    address,
    attributes,
    route: atom((get) => `${get(address).path} ${get(attributes)['current-path'] ?? ''}`),
    brands,
    locales,
    site,
    isListed,
    hasSignIn: atom((get) => {
      const { handlerUrl, auth } = get(config);
      return get(site).own && (!handlerUrl || !!auth?.httpOnlyRefresh || get(isListed));
    }),
    siteFor: (get, own) => (own.brand || own.locale || own['base-url'] ? resolveSite(get, own) : get(site)),
    cookieDomain,
  };
}
