import type { Config } from '../../core/config/types.js';
import { createEngine, type RedirectExplanation, redirectResponse } from './engine.js';

export type { RedirectExplanation };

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
    return redirect && redirectResponse(redirect);
  };
}
