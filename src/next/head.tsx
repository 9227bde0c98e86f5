import type { ReactNode } from 'react';
import { type HeadData, scriptJson } from '../core/head/head.lazy.js';
import type { PageMeta } from '../core/head/meta.lazy.js';
import { headData } from '../server/render/head.js';
import { httpUrl } from '../core/lib/urls.js';
import type { GivenConfig } from './config.js';
import { guestVisit, readVisit } from './visit.js';

/** The part of Next's `Metadata` that the shell fills. */
interface Metadata {
  metadataBase?: string;
  title: { absolute: string };
  description?: string;
  keywords?: string;
  robots?: string;
  alternates: { canonical?: string; languages: Record<string, string> };
  openGraph: Partial<Record<'siteName' | 'title' | 'description' | 'url' | 'images' | 'locale', string>>;
  twitter: Partial<Record<'title' | 'description' | 'images', string>>;
  other: Record<string, string>;
}

/** Next throws on any other type. */
const OPEN_GRAPH_TYPES =
  /^(website|article|book|profile|music\.(song|album|playlist|radio_station)|video\.(movie|episode|tv_show|other))$/;

/** Next takes JSON-LD from the page: see `StructuredData`. */
type Meta = Omit<PageMeta, 'structuredData'>;

function metadataOf(head: HeadData): Metadata {
  const content = (key: string): string | undefined =>
    head.meta.find(({ name, property }) => (name ?? property) === key)?.content;
  const type = content('og:type') ?? '';
  const isKnownType = OPEN_GRAPH_TYPES.test(type);
  const appBanner = content('apple-itunes-app');
  const images = content('og:image');
  const canonical = head.links.find(({ rel }) => rel === 'canonical')?.href;
  const metadataBase = httpUrl(canonical)?.origin;
  // Even an undefined `images` would keep Next from using the page's opengraph-image file.
  const shared = { title: head.title, description: content('description'), ...(images && { images }) };
  return {
    // Next would otherwise put that file on localhost.
    ...(metadataBase && { metadataBase }),
    title: { absolute: head.title },
    description: shared.description,
    keywords: content('keywords'),
    robots: content('robots'),
    alternates: {
      canonical,
      languages: Object.fromEntries(
        head.links.flatMap(({ hreflang, href }) => (hreflang ? [[hreflang, href]] : [])),
      ),
    },
    openGraph: {
      ...shared,
      ...(isKnownType && { type }),
      siteName: content('og:site_name'),
      url: content('og:url'),
      locale: content('og:locale'),
    },
    // Next chooses the card by the image, as `renderHead` does.
    twitter: shared,
    other: { ...(appBanner && { 'apple-itunes-app': appBanner }), ...(!isKnownType && { 'og:type': type }) },
  };
}

/** A page's head, for `generateMetadata` to return. It reads the request's address, which makes the route dynamic. */
export const pageMetadata = async (meta: Meta, config: GivenConfig): Promise<Metadata> =>
  metadataOf(headData(meta, await readVisit(config)));

/** The same for a static page, which names its own path, without the base path and the locale prefix. */
export function staticMetadata(
  meta: Meta & { path: string },
  config: GivenConfig,
  locale?: string,
): Metadata {
  // Every page would otherwise call the home page its canonical address.
  if (!meta?.path) throw new TypeError('bh-shell: staticMetadata needs the page’s path, such as "/lot/1/".');
  return metadataOf(headData(meta, guestVisit(config, locale)));
}

/** JSON-LD, anywhere in a page. */
export const StructuredData = ({ data }: { data: object | object[] }): ReactNode => (
  <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: scriptJson(data) }} />
);
