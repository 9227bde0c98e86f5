import type { EndpointName } from '../config/endpoints.js';
import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { RequestError } from '../http/error.js';
import { readReply, refusePage } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { isInSection, linkUrl } from '../site/links.js';
import type { Session } from './session.lazy.js';
import type { WithAuth } from './state.js';
import { checkTokenPair } from './tokens.lazy.js';
import { loadUser } from './user.lazy.js';

export interface Account {
  login(credentials: { email: string; password: string }): Promise<void>;
  /** One of the calls whose reply says nothing beyond its status. */
  submit(
    name: 'register' | 'passwordReset' | 'passwordResetComplete',
    fields: Record<string, string>,
  ): Promise<void>;
  logout(): Promise<void>;
}

export function createAccount(shell: Foundation & WithAuth, http: Http, session: Session): Account {
  const { env, store, auth, page } = shell;
  const post = (name: EndpointName, json: object): Promise<Response> =>
    http(endpointUrl(shell, name), { method: 'POST', json, redirect: 'error' });
  let loggingOut: Promise<void> | undefined;

  async function logout(): Promise<void> {
    const site = store.get(page.site);
    if (!site.own) return env.navigate(linkUrl(site, 'logout'));
    session.tokens.read();
    if (!store.get(auth.loggedIn)) return;
    const signIn = session.current();
    // No retries: the visitor is waiting, and the logout page is the second attempt.
    const confirmed = await session
      .authorized((token) =>
        http(endpointUrl(shell, 'logout'), {
          headers: { Authorization: `Bearer ${token}` },
          retry: false,
          cache: 'no-store',
        }),
      )
      .catch(() => undefined);
    session.tokens.read();
    // Someone has logged in meanwhile, and that sign-in is not the one to end.
    if (session.current() !== signIn && store.get(auth.loggedIn)) return;
    session.tokens.clear();
    if (!confirmed) env.navigate(linkUrl(site, 'logout'));
    else if (isInSection(site, 'account', store.get(page.address).path)) env.navigate(linkUrl(site, 'home'));
  }

  return {
    async login(credentials) {
      const response = await post('login', credentials);
      const pair = await readReply(response, checkTokenPair);
      if (store.get(auth.loggedIn)) session.tokens.clear();
      session.tokens.save(pair, response);
      await loadUser(shell, http, session);
      if (!store.get(auth.loggedIn)) throw new RequestError('The new sign-in was refused', 0);
    },
    async submit(name, fields) {
      await refusePage(await post(name, fields));
    },
    logout: () => (loggingOut ??= logout().finally(() => (loggingOut = undefined))),
  };
}
