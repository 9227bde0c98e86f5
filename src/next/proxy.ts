import { NextResponse } from 'next/server.js';
import { createHandler } from '../server/handler.js';
import { isPage } from '../server/redirects/paths.js';
import { NO_STORE } from '../server/routes/replies.js';
import type { UpstreamOptions } from '../server/upstream.js';
import { originOf, PRIVATE, resolveVisit } from '../server/visit.js';
import { PATH_HEADER } from './path-header.js';
import { withoutParameters } from '../core/lib/urls.js';
import { splitPage } from '../core/site/links.js';
import { RESET_TOKEN } from '../core/site/login.js';
import { asConfig, type GivenConfig } from './config.js';
import type { Site } from '../core/site/site.js';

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

/** The path with its language's prefix, after any base path. */
function withPrefix(path: string, site: Site): string {
  const { locale, path: inSite } = splitPage(site, path);
  return locale || !isPage(inSite) ? path : `${path.slice(0, -inSite.length)}/${site.locale}${inSite}`;
}

/** The bare home page redirects some visitors by language. Next drops a proxy's `Vary`, so no CDN may keep it. */
function headersFor(path: string, site: Site): Record<string, string> {
  const { locale, path: inSite } = splitPage(site, path);
  return !locale && inSite === '/' && site.brand.hasLanguageMenu ? PRIVATE : {};
}

/** Next writes a page's query into its HTML, so a reset link's token moves to the fragment, which no server sees. */
function hideResetToken(url: URL, { method, headers }: Request): Response | undefined {
  const token = url.searchParams.get(RESET_TOKEN);
  // The router's own fetch would lose the fragment.
  if (!token || method !== 'GET' || headers.has('Next-Url')) return undefined;
  const fragment = new URLSearchParams({ [RESET_TOKEN]: token });
  const Location = `${url.origin}${url.pathname}${withoutParameters(url.search, RESET_TOKEN)}#${fragment}`;
  return new Response(null, { status: 307, headers: { ...NO_STORE, Location } });
}

/** The function for `proxy.ts`: it answers what `createHandler` answers, and tells `getVisit` the page's address. */
export function createProxy(
  given: GivenConfig,
  { localeSegment, ...options }: ProxyOptions = {},
): (request: Request) => Promise<Response> {
  const config = asConfig(given);
  const handle = createHandler(config, options);
  return async (request) => {
    const answer = await handle(markRouterFetch(request));
    if (answer) return withAbsoluteLocation(answer, request);

    const url = new URL(request.url);
    const redirect = hideResetToken(url, request);
    if (redirect) return redirect;

    const headers = new Headers(request.headers);
    headers.set(PATH_HEADER, url.pathname + url.search);
    const { store, page } = originOf(resolveVisit(request, config)).shell;
    const site = store.get(page.site);
    const init = { request: { headers }, headers: headersFor(url.pathname, site) };
    const served = localeSegment ? withPrefix(url.pathname, site) : url.pathname;
    if (served === url.pathname) return NextResponse.next(init);
    url.pathname = served;
    return NextResponse.rewrite(url, init);
  };
}
