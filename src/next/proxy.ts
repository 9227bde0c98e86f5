import { NextResponse } from 'next/server.js';
import type { Config } from '../core/config/types.js';
import { splitLocale } from '../i18n/locales.js';
import { createHandler } from '../server/handler.js';
import { isPage } from '../server/redirects/paths.js';
import type { UpstreamOptions } from '../server/upstream.js';
import { originOf, resolveVisit } from '../server/visit.js';
import { PATH_HEADER } from './path-header.js';

export interface ProxyOptions extends UpstreamOptions {
  /** The pages lie under `app/[locale]/`, so an address without a prefix is served from that of its language. */
  localeSegment?: boolean;
}

/**
 * Next's router fetches each `<Link>` in view, and hides from a proxy whether that is a prefetch. Taken for one,
 * it logs nobody out; after a click on the refused link, the router loads the page itself.
 */
function markRouterFetch(request: Request): Request {
  if (request.method !== 'GET' || !request.headers.has('Next-Url')) return request;
  const headers = new Headers(request.headers);
  headers.set('Sec-Purpose', 'prefetch');
  return new Request(request.url, { headers });
}

/** Next throws on a relative `Location`, and makes one on its own origin relative again. */
function withAbsoluteLocation(answer: Response, request: Request): Response {
  const location = answer.headers.get('Location');
  if (location) answer.headers.set('Location', new URL(location, request.url).href);
  return answer;
}

function missingPrefix(request: Request, path: string, config: Config): string {
  if (!isPage(path)) return '';
  const visit = resolveVisit(request, config);
  const { store, page } = originOf(visit).shell;
  return splitLocale(path, store.get(page.locales)).locale ? '' : `/${visit.locale}`;
}

/** The function for `proxy.ts`: it answers what `createHandler` answers, and tells `getVisit` the page's address. */
export function createProxy(
  config: Config,
  { localeSegment, ...options }: ProxyOptions = {},
): (request: Request) => Promise<Response> {
  const handle = createHandler(config, options);
  return async (request) => {
    const answer = await handle(markRouterFetch(request));
    if (answer) return withAbsoluteLocation(answer, request);

    const url = new URL(request.url);
    const headers = new Headers(request.headers);
    headers.set(PATH_HEADER, url.pathname + url.search);
    const prefix = localeSegment && missingPrefix(request, url.pathname, config);
    if (!prefix) return NextResponse.next({ request: { headers } });
    url.pathname = prefix + url.pathname;
    return NextResponse.rewrite(url, { request: { headers } });
  };
}
