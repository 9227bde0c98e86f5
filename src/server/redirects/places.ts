import { type Locales, splitLocale } from '../../i18n/locales.js';
import type { Host, Hosts } from './hosts.js';
import { cleanPath, kindOf, type PathKind, tableKeys } from './paths.js';

/** All that the config says of addresses. */
export interface Routing extends Hosts {
  locales: Locales;
  /** The segments of each prefix that is left alone. */
  passThrough: string[][];
}

export interface Place {
  host: Host;
  path: string;
}

/** The base path of the site that a place lies in: the longest, where one site lies inside another. */
export const rootAt = ({ host, path }: Place): string | undefined =>
  host.roots.filter((root) => `${path}/`.startsWith(`${root}/`)).sort((a, b) => b.length - a.length)[0];

function passes(path: string, { passThrough }: Routing): boolean {
  if (!passThrough.length) return false;
  const keys = tableKeys(path);
  return passThrough.some((prefix) => prefix.every((key, index) => key === keys[index]));
}

export function kindAt(place: Place, routing: Routing): PathKind {
  const { path } = place;
  const root = rootAt(place);
  if (passes(path, routing)) return 'exempt';
  // Outside the base path lies another's site, whose pages may still link to our `/logout/` at the root.
  if (root === undefined)
    return /^\/logout\/?$/.test(splitLocale(path, routing.locales).path) ? 'page' : 'exempt';
  const inSite = path.slice(root.length);
  return root && passes(inSite, routing) ? 'exempt' : kindOf(inSite);
}

/** A path with single slashes and, for a page, a final one and its locale prefix in lower case. */
export function tidy(host: Host, rawPath: string, routing: Routing): Place {
  const place = { host, path: cleanPath(rawPath) };
  const kind = kindAt(place, routing);
  // What follows a handler's name is its input, such as another URL.
  if (kind === 'exempt' || kind === 'handler') return { host, path: rawPath };
  if (kind !== 'page') return place;
  const root = rootAt(place) ?? '';
  const { locale, path } = splitLocale(place.path.slice(root.length), routing.locales);
  return { host, path: `${root}${locale ? `/${locale}` : ''}${path.replace(/\/?$/, '/')}` };
}

/** Where a URL of the config leads. Another's site has no rules of ours, not even for slashes. */
export function placeOf(url: URL, routing: Routing): Place {
  const host = routing.find(url);
  if (host) return tidy(host.origin ? host : { ...host, origin: url.origin }, url.pathname, routing);
  return { host: { origin: url.origin, root: '', roots: [], rules: [] }, path: url.pathname };
}
