import { checkTokenPair } from '../../core/auth/tokens.lazy.js';
import { cookieDomains, serializeCookie } from '../../core/cookies/header.js';
import { cookieName } from '../../core/cookies/state.js';
import { endpointUrl } from '../../core/http/urls.js';
import type { Shell } from '../../core/shell.js';
import { linkUrl } from '../../core/site/links.js';
import { splitPage } from '../../core/site/paths.js';
import { callUpstream, jsonPost, type UpstreamOptions } from '../upstream.js';
import { originOf, type Visit } from '../visit.js';
import { NO_STORE, refusal } from './replies.js';

const TIMEOUT = 5000;

/** Once the access cookie has run out, only a refresh gives the token that can revoke the sign-in. */
async function logOutAtApi(shell: Shell, options: UpstreamOptions): Promise<void> {
  const refresh = shell.store.get(shell.auth.refresh);
  const renew = async (): Promise<string | undefined> =>
    checkTokenPair(await callUpstream(endpointUrl(shell, 'refresh'), jsonPost({ refresh }), options))?.access;
  const token = shell.store.get(shell.auth.access) ?? (refresh && (await renew()));
  if (!token) return;
  await callUpstream(
    endpointUrl(shell, 'logout'),
    { headers: { Authorization: `Bearer ${token}` } },
    options,
  );
}

async function endSessions(shell: Shell, cookie: string | null, given: UpstreamOptions): Promise<void> {
  const { store, config } = shell;
  const options = { ...given, timeout: given.timeout ?? TIMEOUT };
  const platform = store.get(config).endpoints?.platformLogout && endpointUrl(shell, 'platformLogout');
  const forwarded = { method: 'POST', headers: { Cookie: cookie ?? '' }, body: new FormData() };
  await Promise.all([
    logOutAtApi(shell, options),
    platform && cookie && callUpstream(platform, forwarded, options),
  ]);
}

/** The login cookies may lie at any scope. A browser ignores the scopes that it would never have accepted. */
function deletions({ store, config, page }: Shell, secure: boolean): [string, string][] {
  return ['', ...cookieDomains(store.get(page.address).hostname)].flatMap((domain) =>
    (['access', 'refresh'] as const).map((name): [string, string] => [
      'Set-Cookie',
      serializeCookie(cookieName(store.get(config), name), '', 0, { domain, secure }),
    ]),
  );
}

/** Ends the sign-in at the API and the auction platform, deletes its cookies whatever they answer, and goes home. */
export async function serveLogout(
  visit: Visit,
  url: URL,
  options: UpstreamOptions,
): Promise<Response | null> {
  const { shell, request } = originOf(visit);
  const site = shell.store.get(shell.page.site);
  if (splitPage(site, url.pathname).path !== '/logout/' || !site.own) return null;
  if (!['GET', 'POST'].includes(request.method)) {
    return refusal(405, 'Logging out takes GET or POST.', { Allow: 'GET, POST' });
  }
  // A browser discards a refused prefetch, and asks again at the click.
  if (/prefetch/.test(request.headers.get('Sec-Purpose') ?? request.headers.get('Purpose') ?? '')) {
    return refusal(403, 'A prefetch logs nobody out.', NO_STORE);
  }

  await endSessions(shell, request.headers.get('Cookie'), options);
  const secure = url.protocol === 'https:' || site.baseUrl.startsWith('https:');
  const headers = Object.entries({ ...NO_STORE, Location: linkUrl(site, 'home') });
  return new Response(null, { status: 303, headers: [...headers, ...deletions(shell, secure)] });
}
