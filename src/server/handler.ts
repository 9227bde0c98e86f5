import type { Config } from '../core/config/types.js';
import { createRedirects } from './redirects/index.js';
import { isPage } from './redirects/paths.js';
import { serveFragment } from './routes/fragments.js';
import { redirectToLanguage } from './routes/language.js';
import { serveLogout } from './routes/logout.js';
import { serveMaintenance } from './routes/maintenance.js';
import { settingsOf } from './settings.js';
import { checkUpstreamOptions, type UpstreamOptions } from './upstream.js';
import { resolveVisit } from './visit.js';

/** Such a page keeps its address as a file does, but closes for maintenance as a page does. */
const isPageFile = (path: string): boolean => isPage(path.replace(/\.(s?html?|php|aspx?|jsp|cfm)$/i, '/'));

/**
 * Gives a function that answers redirects, fragments, `/logout/` and full maintenance, or null where the
 * request is the site's to serve. Throws if the redirects have a bad entry, a duplicate or a loop.
 */
export function createHandler(
  config: Config,
  options: UpstreamOptions = {},
): (request: Request) => Promise<Response | null> {
  checkUpstreamOptions(options);
  const settings = settingsOf(config);
  const redirect = createRedirects(config);
  return async (request) => {
    const url = new URL(request.url);
    const answer = redirect(request) ?? (await serveFragment(request, url, settings));
    if (answer || !isPageFile(url.pathname)) return answer;
    const visit = resolveVisit(request, config);
    return (
      (await serveLogout(visit, url, options)) ??
      (await serveMaintenance(visit, options)) ??
      redirectToLanguage(visit, url)
    );
  };
}
