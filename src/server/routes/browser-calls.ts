// Lets the brands' own pages, and nobody else, call the routes of `handlerUrl`.
import { HANDLER_CALLS, HANDLER_HEADER } from '../../core/http/handler.lazy.js';
import { readLimited, TOO_LARGE } from '../../core/lib/body.lazy.js';
import { httpUrl } from '../../core/lib/urls.js';
import { attempt, isOneOf, isRecord } from '../../core/lib/values.js';
import type { Settings } from '../settings.js';
import { addressFrom, createRequestShell } from '../shell.js';
import type { UpstreamOptions } from '../upstream.js';
import { type Caller, createApi } from './api.js';
import { serveChoices } from './choices.js';
import { NO_STORE, refusal } from './replies.js';
import { serveSignIn } from './sign-in.js';

/** Under any base path. */
const ROUTE = new RegExp(`/_shell/(?:choices|auth/(${HANDLER_CALLS.join('|')}))/?$`);

const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'POST',
  'Access-Control-Allow-Headers': `${HANDLER_HEADER}, Content-Type, Authorization, sentry-trace, baggage`,
  'Access-Control-Max-Age': '7200',
};

/** Not every host under the brands' domain: one may be a third party's. */
function brandOrigins({ brands }: Settings, handlerUrl: string): Set<string | undefined> {
  const origins = [...brands.values()].flatMap(({ baseUrl, hosts }) => {
    const { origin, protocol, port } = new URL(baseUrl ?? handlerUrl);
    return [origin, ...hosts.map((host) => httpUrl(`${protocol}//${host}:${port}`)?.origin)];
  });
  return new Set([new URL(handlerUrl).origin, ...origins]);
}

type Route = (request: Request, url: URL, caller: Caller) => Promise<Response | null>;

export function createBrowserCalls(settings: Settings, { fetch }: UpstreamOptions): Route | undefined {
  const { handlerUrl } = settings.config;
  if (!handlerUrl) return undefined;
  const origins = brandOrigins(settings, handlerUrl);

  const answer = async (
    name: unknown,
    request: Request,
    url: URL,
    page: URL,
    { ip }: Caller,
  ): Promise<Response> => {
    if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT });
    if (request.method !== 'POST') return refusal(405, 'This takes POST.', { Allow: 'POST' });
    if (!request.headers.has(HANDLER_HEADER)) return refusal(403, `This needs the header ${HANDLER_HEADER}.`);
    const bytes = await readLimited(request);
    if (!bytes) return refusal(413, `Refused the body: ${TOO_LARGE}.`);
    const body: unknown = attempt(() => JSON.parse(new TextDecoder().decode(bytes) || '{}'));
    if (!isRecord(body)) return refusal(400, 'The body must be a JSON object.');
    if (!isOneOf(HANDLER_CALLS, name)) return serveChoices(body, url, settings);
    // The calling brand's endpoints, which by default lie under its own base URL.
    const api = createApi(createRequestShell(settings, addressFrom(page)), request, { fetch, ip });
    return serveSignIn(name, { request, body, handlerUrl, api });
  };

  return async (request, url, caller) => {
    const route = ROUTE.exec(url.pathname);
    if (!route) return null;
    const origin = request.headers.get('Origin') ?? '';
    if (!origins.has(origin)) return refusal(403, 'Only the brands’ own pages may call this.', NO_STORE);
    const response = await answer(route[1], request, url, new URL(origin), caller);
    const headers = {
      ...NO_STORE,
      'Access-Control-Allow-Origin': origin,
      'Access-Control-Allow-Credentials': 'true',
      'Access-Control-Expose-Headers': 'Date, Retry-After',
      Vary: 'Origin',
    };
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  };
}
