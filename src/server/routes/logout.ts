import { chatCookies, HOST_COOKIES, LOGIN_COOKIES } from '../../core/config/cookies.js';
import { allowedDomains, cookieDomains, serializeCookie, YEAR } from '../../core/cookies/header.js';
import { cookieName } from '../../core/cookies/state.js';
import { refreshCookieName } from '../../core/http/handler.lazy.js';
import { endpointUrl } from '../../core/http/urls.js';
import { httpUrl } from '../../core/lib/urls.js';
import { isRecord } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import { linkUrl, splitPage } from '../../core/site/links.js';
import { callUpstream, type UpstreamOptions } from '../upstream.js';
import { contextOf, type Visit } from '../visit.js';
import { type Caller, createApi, type Failure, isFailure, LOGOUT_TIMEOUT } from './api.js';
import { serializeRefreshCookie, readRefreshCookie } from './refresh-token.js';
import { NO_STORE, refusal } from './replies.js';
import { revoke, revokeWithCookie } from './sign-in.js';

async function logOutAtApi(
  shell: Shell,
  request: Request,
  options: UpstreamOptions & Caller,
): Promise<unknown> {
  const { auth, handlerUrl } = shell.store.get(shell.config);
  const { live, ended } = shell.store.get(shell.auth.cookies);
  const { access, refresh, shared } = { ...ended, ...live };
  const api = createApi(
    shell,
    request,
    options,
    auth?.httpOnlyRefresh ? request.headers.get('Cookie') : null,
  );
  const token = handlerUrl && readRefreshCookie(request, handlerUrl);
  if (token) return revokeWithCookie(api, access, token);

  async function renew(): Promise<{ access: string } | Failure> {
    const reply = await api.post('refresh', { refresh });
    const { access: renewed } = !isFailure(reply) && isRecord(reply.json) ? reply.json : {};
    return typeof renewed === 'string' ? { access: renewed } : { status: 502 };
  }
  return revoke(api, access, refresh || (shared && auth?.httpOnlyRefresh) ? renew : undefined);
}

/** The visitor's cookies, without the tokens that a browser would keep from that host too. */
function cookiesFor(url: string, { store, config, page }: Shell, request: Request): string {
  const settings = store.get(config);
  const isTrusted = settings.cookies?.domain || httpUrl(url)?.hostname === store.get(page.address).hostname;
  const withheld = isTrusted ? [] : HOST_COOKIES.map((name) => cookieName(settings, name));
  if (settings.handlerUrl) withheld.push(refreshCookieName(settings.handlerUrl));
  const pairs = request.headers.get('Cookie')?.split(/;\s*/) ?? [];
  return pairs.filter((pair) => !withheld.some((name) => pair.startsWith(`${name}=`))).join('; ');
}

async function endSessions(shell: Shell, request: Request, given: UpstreamOptions & Caller): Promise<void> {
  const options = { ...given, timeout: given.timeout ?? LOGOUT_TIMEOUT };
  const platform =
    shell.store.get(shell.config).endpoints?.platformLogout && endpointUrl(shell, 'platformLogout');
  const cookie = platform && cookiesFor(platform, shell, request);
  const forwarded = { method: 'POST', headers: { Cookie: cookie ?? '' }, body: new FormData() };
  await Promise.all([
    logOutAtApi(shell, request, options),
    platform && cookie && callUpstream(platform, forwarded, options),
  ]);
}

/** The login cookies may lie at any scope. A browser ignores the scopes that it would never have accepted. */
function deletions({ store, config, cookies, page }: Shell, secure: boolean): [string, string][] {
  const names = [
    ...LOGIN_COOKIES.map((name) => cookieName(store.get(config), name)),
    ...chatCookies(store.get(cookies.all)),
  ];
  return ['', ...cookieDomains(store.get(page.address).hostname)].flatMap((domain) =>
    names.map((name): [string, string] => ['Set-Cookie', serializeCookie(name, '', 0, { domain, secure })]),
  );
}

/** Tells open tabs and sibling brands that this was a logout. Only a browser knows which domains it accepts, so each gets one. */
function signedOutCookies({ store, config, page }: Shell, secure: boolean): [string, string][] {
  const settings = store.get(config);
  const allowed = allowedDomains(store.get(page.address).hostname, settings.cookies?.domain);
  return (allowed.length ? allowed : ['']).map((domain) => [
    'Set-Cookie',
    serializeCookie(cookieName(settings, 'signed-out'), '1', YEAR, { domain, secure }),
  ]);
}

/**
 * Browsers and Turbo say so in `Sec-Purpose`, `Purpose`, `X-Sec-Purpose`, `X-Purpose` or `X-Moz`. Next.js and
 * htmx have headers of their own: `Next-Router-Prefetch`, `X-Middleware-Prefetch` and `HX-Preloaded`.
 */
const isSpeculative = ({ headers }: Request): boolean =>
  [...headers.keys()].some((name) => /purpose$|^x-moz$|prefetch|preloaded$/.test(name));

/** Ends the sign-in at the API and the auction platform, deletes its cookies whatever they answer, and goes home. */
export async function serveLogout(
  visit: Visit,
  url: URL,
  options: UpstreamOptions & Caller,
): Promise<Response | null> {
  const { shell, request } = contextOf(visit);
  const site = shell.store.get(shell.page.site);
  if (!/^\/logout\/?$/.test(splitPage(site, url.pathname).path) || !site.own) return null;
  if (!['GET', 'POST'].includes(request.method)) {
    return refusal(405, 'Logging out takes GET or POST.', { Allow: 'GET, POST' });
  }
  // A browser discards a refused prefetch, and asks again at the click.
  if (isSpeculative(request)) return refusal(403, 'A prefetch logs nobody out.', NO_STORE);

  await endSessions(shell, request, options);
  const secure = url.protocol === 'https:' || site.baseUrl.startsWith('https:');
  const { handlerUrl } = shell.store.get(shell.config);
  const headers = Object.entries({ ...NO_STORE, Location: linkUrl(site, 'home') });
  if (handlerUrl) headers.push(['Set-Cookie', serializeRefreshCookie(handlerUrl)]);
  return new Response(null, {
    status: 303,
    headers: [...headers, ...signedOutCookies(shell, secure), ...deletions(shell, secure)],
  });
}
