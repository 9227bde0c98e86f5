import type { Config } from '../../core/config/types.js';
import { publicUrl } from '../public-url.js';
import { settingsOf } from '../settings.js';
import { cleanPath, type PathKind } from './paths.js';
import { kindAt, type Place, rootAt, type Routing, tidy } from './places.js';
import { readRouting } from './read-config.js';
import { follow } from './steps.js';

const MAX_URL_LENGTH = 8192;

export interface RedirectExplanation {
  /** The rule that fires, or the rules that were joined into one hop, separated by ` → `. */
  rule: string;
  status: 307 | 308 | 414;
  /** Null with 414. Root-relative on a host that the config does not know. */
  location: string | null;
}

export interface Redirect extends RedirectExplanation {
  target?: Place;
}

export interface Engine {
  /** The address that the visitor asked for, behind a proxy too. */
  urlOf(request: Request): URL;
  redirectOf(url: URL, method?: string): Redirect | null;
  /** What an address is to the site. `pathInSite` is its path without the base URL's. */
  locate(url: URL): { place: Place; kind: PathKind; pathInSite: string };
}

function cleanUpOf(given: string, tidied: string): string {
  if (given.includes('//')) return 'double slashes';
  return tidied.startsWith(cleanPath(given)) ? 'trailing slash' : 'locale prefix';
}

function redirectOf(url: URL, method: string | undefined, routing: Routing): Redirect | null {
  if (url.href.length > MAX_URL_LENGTH) return { rule: 'URL too long', status: 414, location: null };
  // A browser fails a CORS preflight that is redirected.
  if (method === 'OPTIONS' || !/^https?:$/.test(url.protocol)) return null;

  const start = tidy(routing.find(url) ?? routing.unknown, url.pathname, routing);
  const { steps, loops } = follow(start, routing);
  const last = steps.at(-1);
  if (loops || (!last && start.path === url.pathname)) return null;

  const target = last ?? start;
  const queries = [url.search.slice(1), ...steps.map((step) => step.query)];
  const query = queries.filter(Boolean).reverse().join('&');
  return {
    rule: last ? steps.map((step) => step.rule).join(' → ') : cleanUpOf(url.pathname, start.path),
    status: steps.some((step) => step.guess) ? 307 : 308,
    location: `${target.host.origin}${target.path}${query && `?${query}`}${last?.hash ?? ''}`,
    target,
  };
}

/** Throws if the config's redirects have a bad entry, a duplicate or a loop. */
export function createEngine(config: Config): Engine {
  const settings = settingsOf(config);
  const routing = readRouting(config.redirects, settings);
  return {
    urlOf: (request) => publicUrl(request, settings, (url) => !!routing.find(url)),
    redirectOf: (url, method) => redirectOf(url, method, routing),
    locate(url) {
      const place = { host: routing.find(url) ?? routing.unknown, path: url.pathname };
      return { place, kind: kindAt(place, routing), pathInSite: place.path.slice(rootAt(place)?.length) };
    },
  };
}

export const redirectResponse = ({ rule, status, location }: Redirect): Response =>
  location === null ? new Response(rule, { status }) : new Response(null, { status, headers: { location } });
