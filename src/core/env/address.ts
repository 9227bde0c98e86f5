import { localPath } from '../lib/urls.js';

/** Where the page is, and what it says of its language. */
export interface Address {
  origin: string;
  hostname: string;
  path: string;
  search: string;
  /** No server knows it. */
  hash?: string;
  /** `<html lang>`. */
  lang?: string;
  /** The page's `hreflang` links, by language tag. */
  alternates: Record<string, string>;
}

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
