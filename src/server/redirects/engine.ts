import type { Config } from '../../core/config/index.js';
import { describeProblem, type Problem } from '../../core/lib/warn.js';
import { hostHeaders, publicUrl } from '../public-url.js';
import { settingsOf } from '../settings.js';
import { cleanPath, type PathKind } from './paths.js';
import { follow, kindAt, type Place, rootAt, type Routing, tidy } from './places.js';
import { readRouting } from './read-config.js';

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
  /** The headers, besides `Host`, that decide that address. */
  hostHeaders(request: Request): string[];
  redirectOf(url: URL, method?: string): Redirect | null;
  /** What an address is to the site. `pathInSite` is its path without the base URL's. */
  locate(url: URL): { place: Place; kind: PathKind; pathInSite: string };
}

function cleanUpOf(given: string, tidied: string): string {
  if (given.includes('//')) return 'double slashes';
  return tidied.startsWith(cleanPath(given)) ? 'trailing slash' : 'locale prefix';
}

function redirectOf(url: URL, method: string, routing: Routing): Redirect | null {
  if (url.href.length > MAX_URL_LENGTH) return { rule: 'URL too long', status: 414, location: null };
  // A browser fails a CORS preflight that is redirected.
  if (method === 'OPTIONS' || !/^https?:$/.test(url.protocol)) return null;

  const start = tidy(routing.find(url) ?? routing.unknown, url.pathname, routing);
  const { steps, loops } = follow(start, routing, !url.pathname.endsWith('/'));
  const last = steps.at(-1);
  // Many a client of a service such as /graphql follows no redirect, or drops its body on the way.
  const mayLackSlash = method !== 'GET' && method !== 'HEAD';
  const isTidy = start.path === url.pathname || (mayLackSlash && start.path === `${url.pathname}/`);
  if (loops || (!last && isTidy)) return null;

  const target = last ?? start;
  const queries = [url.search.slice(1), ...steps.map((step) => step.query)];
  const query = queries.filter(Boolean).reverse().join('&');
  return {
    rule: last ? steps.map((step) => step.rule).join(' → ') : cleanUpOf(url.pathname, start.path),
    status: steps.some((step) => step.guess) ? 307 : 308,
    location: `${target.host.origin}${target.path}${query && `?${query}`}${steps.findLast((step) => step.hash)?.hash ?? ''}`,
    target,
  };
}

/** Throws if the config's redirects have a bad entry, a duplicate or a loop. */
export function createEngine(config: Config): Engine {
  const settings = settingsOf(config);
  const problems: Problem[] = [];
  const routing = readRouting(config.redirects, settings, (problem) => problems.push(problem));
  if (problems.length) throw new Error(`bh-shell: ${problems.map(describeProblem).join('\n')}`);
  const isListed = (url: URL): boolean => !!routing.find(url);
  return {
    urlOf: (request) => publicUrl(request, settings, isListed),
    hostHeaders: (request) => hostHeaders(request, settings, isListed),
    redirectOf: (url, method = 'GET') => redirectOf(url, method, routing),
    locate(url) {
      const place = { host: routing.find(url) ?? routing.unknown, path: url.pathname };
      return { place, kind: kindAt(place, routing), pathInSite: place.path.slice(rootAt(place)?.length) };
    },
  };
}

/** `vary` names the request's headers that it depends on, since a cache may keep a permanent redirect unasked. */
export function redirectResponse({ rule, status, location }: Redirect, vary: string[]): Response {
  if (location === null) return new Response(rule, { status });
  return new Response(null, { status, headers: { location, ...(vary.length && { Vary: vary.join(', ') }) } });
}

/**
 * Gives a function that tells which rule fires for an absolute URL, or null where the URL is served.
 * Throws if the config has a bad entry, a duplicate or a loop.
 */
export function createRedirectExplainer(config: Config): (url: string | URL) => RedirectExplanation | null {
  const engine = createEngine(config);
  return (url) => {
    const redirect = engine.redirectOf(new URL(url));
    return redirect && { rule: redirect.rule, status: redirect.status, location: redirect.location };
  };
}

/**
 * Gives a function that answers a request with its redirect, or null where the request is to be served.
 * Throws if the config has a bad entry, a duplicate or a loop.
 */
export function createRedirects(config: Config): (request: Request) => Response | null {
  const engine = createEngine(config);
  return (request) => {
    const redirect = engine.redirectOf(engine.urlOf(request), request.method);
    return redirect && redirectResponse(redirect, engine.hostHeaders(request));
  };
}
