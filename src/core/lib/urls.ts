import { attempt } from './values.js';

/** A path that starts `//` or `/\` would read as another host. */
export const localPath = (path: string): string => path.replace(/^[/\\]*/, '/');

export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** A query or a fragment without these parameters. The others stay as they were written. */
export function withoutParameters(part: string, ...names: string[]): string {
  const pairs = part.slice(1).split('&');
  const kept = pairs.filter((pair) => !names.some((name) => new URLSearchParams(pair).has(name)));
  return kept.length ? part.slice(0, 1) + kept.join('&') : '';
}

/** The value as an http(s) URL, if it is one. */
export function httpUrl(value: unknown, base?: string): URL | undefined {
  // Most links are paths, for which the parser would throw, and a throw is slow.
  if (typeof value !== 'string' || (!base && value[0] === '/')) return undefined;
  const url = attempt(() => new URL(value, base));
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** The value as a base for links: an http(s) URL without query, closing slash or `index.html`. Any other page is none. */
export function baseUrlOf(value: unknown): string | undefined {
  const url = httpUrl(value);
  const path = url?.pathname.replace(/\/index\.html?$/i, '').replace(/\/+$/, '') ?? '';
  return url && !/\.html?$/i.test(path) ? url.origin + path : undefined;
}

/** The address at which the page was loaded, from which a router may have moved on. */
export const loadedUrl = (): URL | undefined => httpUrl(performance.getEntriesByType('navigation')[0]?.name);
