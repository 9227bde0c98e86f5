import { isIP } from 'node:net';
import { type PageMeta, prefetch, resolveVisit, type Visit } from 'bh-shell/server';
import type { html } from 'hono/html';
import { parse } from 'hono/utils/cookie';
import { PLACE_COOKIE } from '../config/consent.js';
import { BRAND_IDS, type BrandId, BRANDS } from '../content/brands.js';
import { type Language, languageNamed } from '../content/text.js';
import type { DemoSite } from './site.js';

export interface DemoVisit {
  url: URL;
  headers: Headers;
  site: DemoSite;
  shell: Visit;
  brand: BrandId;
  /** The language that the address asks for, if the pages have it. */
  locale: Language;
  /** The language that the page is written in: the same, unless the page is untranslated. */
  lang: Language;
  /** The locale's prefix, which links keep: `/fr`, or empty. */
  prefix: string;
  /** Every visitor of the demo comes from loopback, so `?ip=` stands in for their address, from then on. */
  ip: string | undefined;
}

export async function visitOf(request: Request, site: DemoSite): Promise<DemoVisit> {
  const url = new URL(request.url);
  const shell = await prefetch(resolveVisit(request, site.serverConfig), site.upstream);
  const brand = BRAND_IDS.find((id) => id === shell.brand) ?? 'main';
  // Only the shell speaks Arabic, so such a page is in the brand's own language.
  const locale = languageNamed(shell.locale) ?? BRANDS[brand].lang;
  // The login page has no prefix, and speaks the language of the page that it leads back to.
  const isPrefixed = url.pathname.startsWith(`/${shell.locale}/`) || shell.locale !== BRANDS[brand].lang;
  const prefix = isPrefixed ? `/${shell.locale}` : '';
  const ip = url.searchParams.get('ip') ?? parse(request.headers.get('Cookie') ?? '')[PLACE_COOKIE] ?? '';
  return {
    ip: isIP(ip) ? ip : undefined,
    url,
    headers: request.headers,
    site,
    shell,
    brand,
    locale,
    lang: locale,
    prefix,
  };
}

export type Html = ReturnType<typeof html>;

export interface DemoPage {
  meta: PageMeta;
  lang: Language;
  body: Html;
  variant?: 'simple';
  /** The header lies over the page's first picture. */
  hasOverlay?: boolean;
  /** Content for the slots of bh-modal-host. */
  slotted?: Html;
  /** The name of the page's own script in public/. */
  script?: string;
}

/** Gives nothing when the path names something that does not exist. */
export type PageFunction = (
  visit: DemoVisit,
  params: Record<string, string>,
) => DemoPage | undefined | Promise<DemoPage | undefined>;
