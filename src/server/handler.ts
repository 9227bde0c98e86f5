import type { Config } from '../core/config/index.js';
import { createEngine, redirectResponse } from './redirects/engine.js';
import type { Caller } from './routes/api.js';
import { createBrowserCalls } from './routes/browser-calls.js';
import { createFragmentRoute } from './routes/fragments.js';
import { joinLanguage, redirectToLanguage } from './routes/language.js';
import { serveLogout } from './routes/logout.js';
import { closesForMaintenance, serveMaintenance } from './routes/maintenance.js';
import { settingsOf } from './settings.js';
import { checkUpstreamOptions, type UpstreamOptions, noteWait } from './upstream.js';
import { visitAt, contextOf } from './visit.js';
import { refreshContent } from './content.js';
import { refreshSiteMode } from './prefetch/flags.js';

/**
 * Gives a function that answers the calls to `handlerUrl`, redirects, fragments, `/logout/` and full maintenance,
 * or null where the request is the site's to serve. Throws if the redirects have a bad entry, a duplicate or a loop.
 */
export function createHandler(
  config: Config,
  options: UpstreamOptions = {},
): (request: Request, caller?: Caller) => Promise<Response | null> {
  checkUpstreamOptions(options);
  const settings = settingsOf(config);
  const engine = createEngine(config);
  const serveFragment = createFragmentRoute(settings, options);
  const serveBrowserCall = createBrowserCalls(settings, options);

  return async (request, { ip } = {}) => {
    const url = engine.urlOf(request);
    const answer = await serveBrowserCall?.(request, url, { ip });
    if (answer) return answer;

    const redirect = engine.redirectOf(url, request.method);
    if (redirect) {
      const joined = joinLanguage(redirect, request, url, settings);
      return joined ?? redirectResponse(redirect, engine.hostHeaders(request));
    }

    const { place, kind, pathInSite } = engine.locate(url);
    const fragment = await serveFragment(request, pathInSite, url.searchParams);
    if (fragment || !closesForMaintenance(kind, request)) return fragment;

    const visit = visitAt(url, request, settings);
    const loggedOut = await serveLogout(visit, url, { ...options, ip });
    if (loggedOut || request.method === 'OPTIONS') return loggedOut;
    await noteWait(
      request,
      Promise.all([refreshSiteMode(visit, options), refreshContent(contextOf(visit).shell, options)]),
    );
    return serveMaintenance(visit) ?? redirectToLanguage(visit, place, url);
  };
}
