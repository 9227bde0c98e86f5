import type { Foundation } from '../foundation/index.js';
import { rejectAfter, statusOf } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { once } from '../lib/values.js';
import { isInSection, linkUrl } from '../site/links.js';
import { isLogoutAddress } from '../site/login.js';
import type { Site } from '../site/site.js';
import type { Backend } from './backend.lazy.js';
import { deleteLoginCookies, signedOutCookie, type Tokens } from './cookies.js';
import type { Session } from './session.lazy.js';
import type { TokenStore } from './tokens.lazy.js';

const PLATFORM_TIMEOUT = 5000;

/** The longest that a visitor waits for the API, a refresh included, and then for the logout page. */
const TIMEOUT = 10_000;

/** Ends the auction platform's session, and says whether it may have. Another origin's status cannot be read. */
export async function logOutAtPlatform(shell: Foundation): Promise<boolean> {
  if (!shell.store.get(shell.config).endpoints?.platformLogout) return true;
  const request = new Request(endpointUrl(shell, 'platformLogout'), {
    method: 'POST',
    body: new FormData(),
    mode: 'no-cors',
    credentials: 'include',
    keepalive: true,
  });
  return rejectAfter(PLATFORM_TIMEOUT, 'platformLogout', shell.env.fetch(request)).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Revokes tokens that are no longer in the cookies. It waits for nothing. */
export function revoke(backend: Backend, { access, refresh }: Tokens): void {
  async function work(): Promise<unknown> {
    // The logout call needs an access token, unless the handler gets one by itself.
    if (access || backend.keeper() === 'handler') return backend.call('logout', { access, refresh });
    const renewed = backend.tokensIn(await backend.call('refresh', { refresh }), 'refresh');
    return backend.call('logout', { access: renewed.access, refresh: renewed.refresh ?? refresh });
  }
  work().catch(() => undefined);
}

export function createLogout(
  shell: Foundation,
  backend: Backend,
  tokens: TokenStore,
  session: Session,
): () => Promise<void> {
  const { env, store, page, setCookies } = shell;
  let loggingOut: Promise<void> | undefined;
  let latest: AbortController | undefined;

  function logOutAtApi(): Promise<boolean> {
    const call = session.authorized((access) =>
      backend.call('logout', { access, refresh: tokens.read().refresh }),
    );
    return rejectAfter(TIMEOUT, 'logout', call).then(
      () => true,
      // Tokens that the backend has refused need no revoking.
      (error: unknown) => statusOf(error) === 401 && session.current().name === 'guest',
    );
  }

  async function logout(site: Site): Promise<void> {
    const leavePlatform = once(() => logOutAtPlatform(shell));
    latest?.abort();
    const waiting = (latest = new AbortController());
    // Where someone logs in meanwhile, that sign-in is not the one to end.
    const isSuperseded = (): boolean => !['leaving', 'guest'].includes(session.current().name);

    function finish(): void {
      if (waiting.signal.aborted) return;
      waiting.abort();
      if (isSuperseded()) return;
      void leavePlatform();
      deleteLoginCookies(shell, signedOutCookie(shell));
    }

    // Whatever takes the visitor from this page, they leave it signed out.
    globalThis.addEventListener?.('pagehide', finish, { signal: waiting.signal });
    session.dispatch({ name: 'logoutStarted' });
    const revoked = await logOutAtApi();
    if (waiting.signal.aborted || isSuperseded()) return finish();
    const confirmed = (await leavePlatform()) && revoked;

    const address = store.get(page.address);
    const canTryAgain = globalThis.navigator?.onLine !== false && !isLogoutAddress(site, address);
    if (!confirmed && canTryAgain) {
      // The cookies stay until this page is left, so that the logout page gets the tokens to revoke.
      env.navigate(linkUrl(site, 'logout'));
      setTimeout(finish, TIMEOUT);
      return;
    }
    finish();
    if (isInSection(site, 'account', address.path)) env.navigate(linkUrl(site, 'home'));
  }

  return async () => {
    const [site, state] = [store.get(page.site), session.current()];
    if (!store.get(page.hasSignIn)) return env.navigate(linkUrl(site, 'logout'));
    // A guest here may be signed in on a sibling brand.
    if (state.name === 'guest') return setCookies(signedOutCookie(shell));
    if (state.name !== 'leaving') loggingOut = logout(site);
    return loggingOut;
  };
}
