import { splitLocale } from '../../i18n/locales.js';
import { attempt } from '../values.js';

/** Where the page is, and what it says of its language. */
export interface Address {
  origin: string;
  hostname: string;
  path: string;
  search: string;
  /** `<html lang>`. */
  lang?: string;
  /** The page's `hreflang` links, by language tag. */
  alternates: Record<string, string>;
}

/** A path that starts `//` or `/\` would read as another host. */
export const localPath = (path: string): string => path.replace(/^[/\\]*/, '/');

export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

export function addressOf(url: Pick<URL, 'origin' | 'hostname' | 'pathname' | 'search'>): Address {
  const origin = url.origin === 'null' ? '' : url.origin;
  return {
    origin,
    hostname: url.hostname,
    path: localPath(url.pathname),
    search: url.search,
    alternates: {},
  };
}

/** The value as an http(s) URL, if it is one. */
export function httpUrl(value: unknown, base?: string): URL | undefined {
  const url = typeof value === 'string' ? attempt(() => new URL(value, base)) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** The value as a base for links: an http(s) URL without query or closing slash. */
export function baseUrlOf(value: unknown): string | undefined {
  const url = httpUrl(value);
  return url && url.origin + url.pathname.replace(/\/+$/, '');
}

/** A path's locale prefix and page, after any path that the site's base URL has. */
export function splitPage(baseUrl: string | undefined, path: string): ReturnType<typeof splitLocale> {
  const root = baseUrl?.replace(/^\w+:\/\/[^/]*/, '') ?? '';
  return splitLocale(`${path}/`.startsWith(`${root}/`) ? path.slice(root.length) || '/' : path);
}
