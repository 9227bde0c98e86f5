import type { Config } from '../../core/config/types.js';
import { readConfig } from './read-config.js';
import { follow, tidy } from './steps.js';

const MAX_URL_LENGTH = 8192;

export interface RedirectExplanation {
  /** The rule that fires, or the rules that were joined into one hop, separated by ` → `. */
  rule: string;
  status: 307 | 308 | 414;
  /** Null with 414. Root-relative on a host that the config does not know. */
  location: string | null;
}

/**
 * Gives a function that tells which rule fires for an absolute URL, or null where the URL is served.
 * Throws if the config has a bad entry, a duplicate or a loop.
 */
export function createRedirectExplainer(config: Config): (url: string | URL) => RedirectExplanation | null {
  const hosts = readConfig(config);
  return (address) => {
    if (String(address).length > MAX_URL_LENGTH) return { rule: 'URL too long', status: 414, location: null };
    const url = new URL(address);
    if (url.protocol !== 'http:' && url.protocol !== 'https:') return null;

    const start = tidy(hosts.find(url) ?? hosts.unknown, url.pathname);
    const { steps, loops } = follow(start, hosts);
    const last = steps.at(-1);
    if (loops || (!last && start.path === url.pathname)) return null;

    const { host, path } = last ?? start;
    const queries = [url.search.slice(1), ...steps.map((step) => step.query)];
    const query = queries.filter(Boolean).reverse().join('&');
    const cleanUp = url.pathname.includes('//') ? 'double slashes' : 'trailing slash';
    return {
      rule: last ? steps.map((step) => step.rule).join(' → ') : cleanUp,
      status: steps.some((step) => step.guess) ? 307 : 308,
      location: `${host.origin}${path}${query && `?${query}`}${last?.hash ?? ''}`,
    };
  };
}

/**
 * Gives a function that answers a request with its redirect, or null where the request is to be served.
 * Throws if the config has a bad entry, a duplicate or a loop.
 */
export function createRedirects(config: Config): (request: Request) => Response | null {
  const explain = createRedirectExplainer(config);
  return (request) => {
    const answer = explain(request.url);
    if (!answer) return null;
    const { rule, status, location } = answer;
    return location === null
      ? new Response(rule, { status })
      : new Response(null, { status, headers: { location } });
  };
}
