import { NextResponse } from 'next/server.js';
import { createHandler } from '../server/handler.js';
import { NO_STORE } from '../server/routes/replies.js';
import type { UpstreamOptions } from '../server/upstream.js';
import { PRIVATE } from '../server/visit.js';
import { PATH_HEADER } from './path-header.js';
import { withoutParameters } from '../core/lib/urls.js';
import { RESET_TOKEN } from '../core/site/login.js';
import { asConfig, type GivenConfig } from './config.js';
import { isGeneratedFile, routeOf } from './routes.js';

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

/** Under `next start -H 127.0.0.1`, a rewrite is a second request to the proxy, whose headers replace the first's. */
const PERSONAL_HEADER = 'x-bh-personal';

const redirectsTo = (answer: Response, request: Request): URL =>
  new URL(answer.headers.get('Location') ?? '', request.url);

/** Next throws on a relative `Location`, and makes one on its own origin relative again. */
function withAbsoluteLocation(answer: Response, request: Request): Response {
  if (answer.headers.has('Location')) answer.headers.set('Location', redirectsTo(answer, request).href);
  return answer;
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
    const url = new URL(request.url);
    const addsSlash = answer?.status === 308 && redirectsTo(answer, request).pathname === `${url.pathname}/`;
    if (answer && !(addsSlash && isGeneratedFile(url))) return withAbsoluteLocation(answer, request);
    const redirect = hideResetToken(url, request);
    if (redirect) return redirect;

    const { path, isPersonal } = routeOf(request, config, !!localeSegment);
    const headers = new Headers(request.headers);
    headers.set(PATH_HEADER, url.pathname + url.search);
    if (isPersonal) headers.set(PERSONAL_HEADER, '1');
    // Next drops a proxy's `Vary`, so no CDN may keep such a page.
    const init = { request: { headers }, headers: headers.has(PERSONAL_HEADER) ? PRIVATE : {} };
    if (path === url.pathname) return NextResponse.next(init);
    url.pathname = path;
    return NextResponse.rewrite(url, init);
  };
}
