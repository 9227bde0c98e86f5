import { type Locale, tagOf } from '../../i18n/locales.js';
import type { Address } from '../env/address.js';
import { httpUrl } from '../lib/urls.js';
import { attempt, toJson } from '../lib/values.js';
import { offeredLocales } from '../site/languages.js';
import { localePrefix, splitPage } from '../site/links.js';
import type { Site } from '../site/site.js';
import type { PageMeta } from './meta.lazy.js';

/** Marks the tags that the next `setPage` replaces. */
export const HEAD_ATTRIBUTE = 'data-bh-head';

export interface HeadTag {
  name: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  text?: string;
}

/** A page's head. Each item of `meta` and `links` holds the attributes of one tag. */
export interface HeadData {
  title: string;
  meta: { name?: string; property?: string; content: string }[];
  links: { rel: 'canonical' | 'alternate'; hreflang?: string; href: string }[];
  /** One object for each JSON-LD script. */
  structuredData: object[];
}

/**
 * JSON that can neither end its script element nor open a comment in it, and whose texts no template engine takes
 * for its tags. An object's own brace always stands before a quote or its closing one.
 */
export const scriptJson = (value: unknown): string =>
  toJson(value)
    .replaceAll('<', '\\u003c')
    .replace(/\{(?!["}])/g, '\\u007b');

/** The canonical address, and the page's address in each language. A partner's page has no translations of ours. */
function addressesOf(site: Site, address: Address, given?: string): [string, [string, string][]] {
  const { pathname, search } = new URL(`http://page${given ?? address.path}`);
  const tidy = pathname.replace(/\/{2,}/g, '/');
  if (!site.own) return [address.origin + tidy + search, []];

  const page = splitPage(site, tidy);
  const { defaultLocale } = site.brand;
  const urlIn = (locale: Locale): string => site.baseUrl + localePrefix(site, locale) + page.path + search;
  const canonical = urlIn(page.locale ?? splitPage(site, address.path).locale ?? defaultLocale);
  const offered = offeredLocales(site);
  if (offered.length < 2) return [canonical, []];
  const alternates = offered.map((locale): [string, string] => [tagOf(locale, site.locales), urlIn(locale)]);
  return [canonical, [...alternates, ['x-default', urlIn(defaultLocale)]]];
}

/** Open Graph wants a language and a territory. The house's English is British, where `Intl` would guess American. */
function openGraphLocale(tag: string): string {
  const locale = attempt(() => new Intl.Locale(tag === 'en' ? 'en-GB' : tag).maximize());
  return locale?.region ? `${locale.language}_${locale.region}` : tag.replace('-', '_');
}

const metaTags = (key: 'name' | 'property', contents: Record<string, unknown>): HeadData['meta'] =>
  Object.entries(contents)
    .filter(([, content]) => content)
    .map(([name, content]) => ({ [key]: name, content: String(content) }));

/** The one model of a page's head, which the server writes as HTML and the browser as nodes. */
export function headOf(meta: PageMeta, site: Site, address: Address, appId?: string | number): HeadData {
  const { description } = meta;
  const title = meta.title ? `${site.brand.name}: ${meta.title}` : site.brand.name;
  const [canonical, alternates] = addressesOf(site, address, meta.path);
  const image = meta.image?.[0] === '/' ? (httpUrl(canonical)?.origin ?? '') + meta.image : meta.image;
  return {
    title,
    meta: [
      ...metaTags('name', {
        description,
        keywords: [meta.keywords].flat().join(', '),
        robots: meta.noIndex && 'noindex, nofollow',
        'apple-itunes-app': appId && `app-id=${appId}`,
        'twitter:card': image ? 'summary_large_image' : 'summary',
        'twitter:title': title,
        'twitter:description': description,
        'twitter:image': image,
      }),
      ...metaTags('property', {
        'og:type': meta.type || 'website',
        'og:site_name': site.brand.name,
        'og:title': title,
        'og:description': description,
        'og:url': canonical,
        'og:image': image,
        'og:locale': openGraphLocale(site.tag),
      }),
    ],
    links: [
      { rel: 'canonical', href: canonical },
      ...alternates.map(([hreflang, href]) => ({ rel: 'alternate' as const, hreflang, href })),
    ],
    structuredData: [meta.structuredData ?? []].flat(),
  };
}

export const tagsOf = ({ meta, links, structuredData }: HeadData): HeadTag[] => [
  ...meta.map((attributes): HeadTag => ({ name: 'meta', attributes })),
  ...links.map((attributes): HeadTag => ({ name: 'link', attributes })),
  ...structuredData.map((data): HeadTag => ({
    name: 'script',
    attributes: { type: 'application/ld+json' },
    text: scriptJson(data),
  })),
];
