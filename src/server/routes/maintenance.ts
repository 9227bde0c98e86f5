import { localePrefix } from '../../core/site/links.js';
import { applySiteMode, refreshSiteMode } from '../prefetch/flags.js';
import type { PathKind } from '../redirects/paths.js';
import { noteWait, type UpstreamOptions } from '../upstream.js';
import { originOf, type Visit } from '../visit.js';
import { closedPage } from './closed-page.js';
import { HTML, isRead, NO_STORE } from './replies.js';

const RETRY_AFTER_SECONDS = 300;

/** An old stack's handler serves pages, images and scripts alike, so only the request can tell which it is. */
export const closesForMaintenance = (kind: PathKind, { headers }: Request): boolean =>
  kind === 'page' ||
  kind === 'page-file' ||
  (kind === 'handler' && /text\/html/.test(headers.get('Accept') ?? ''));

/** Under full maintenance, by config or else by flag, a notice stands in for every page. */
export async function serveMaintenance(visit: Visit, options: UpstreamOptions): Promise<Response | null> {
  const { shell, request } = originOf(visit);
  const { store } = shell;
  if (request.method === 'OPTIONS') return null;
  if (!store.get(shell.config).maintenance) {
    await noteWait(request, refreshSiteMode(visit, options));
    applySiteMode(visit);
  }
  if (store.get(shell.maintenance) !== 'full') return null;

  const site = store.get(shell.page.site);
  // Reloading the answer to a form would send the form again, unasked.
  const next = isRead(request) ? undefined : `${site.baseUrl}${localePrefix(site, site.locale)}/`;
  return new Response(request.method === 'HEAD' ? null : closedPage(site, next), {
    status: 503,
    headers: {
      ...HTML,
      ...NO_STORE,
      'Retry-After': String(RETRY_AFTER_SECONDS),
      // For a browser that does not run the page's script.
      Refresh: `${RETRY_AFTER_SECONDS}${next ? `; url=${next}` : ''}`,
    },
  });
}
