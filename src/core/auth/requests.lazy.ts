import type { Foundation } from '../foundation/index.js';
import type { Http, RequestOptions } from '../http/client.lazy.js';
import { readReply, RequestError } from '../http/reply.js';
import { apiUrl, mayReceiveTokens } from '../http/urls.js';
import { type Session, signInChanged } from './session.lazy.js';
import type { TokenStore } from './tokens.lazy.js';

/** The seconds that a token must have left, so that it does not run out on its way. */
const MARGIN = 10;

/** What a host page does with the sign-in. */
export interface Requests {
  request(path: string | URL, options?: RequestOptions): Promise<Response>;
  query(key: string, path: string | URL, options?: { fresh?: boolean }): Promise<unknown>;
  getAccessToken(options?: { fresh?: boolean }): Promise<string>;
}

export function createRequests(
  shell: Foundation,
  http: Http,
  tokens: TokenStore,
  session: Session,
): Requests {
  const { queries } = session;

  /** No private data reaches the page once the visitor has asked to log out. */
  function refuseWhileLeaving(): void {
    if (session.current().name === 'leaving') throw signInChanged();
  }

  const authorized: Session['authorized'] = async (call, renewFirst) => {
    refuseWhileLeaving();
    return session.authorized(call, renewFirst).finally(refuseWhileLeaving);
  };

  const request: Requests['request'] = (path, options) =>
    authorized((token) => {
      const url = apiUrl(shell, String(path));
      if (/^[/\\]{2}/.test(String(path)) || !mayReceiveTokens(shell, url)) {
        throw new RequestError(
          'Refused a call outside the API’s origins, which are set by apiBase and webApiBase',
          0,
        );
      }
      const headers = new Headers(options?.headers);
      headers.set('Authorization', `Bearer ${token}`);
      return http(url, { ...options, headers });
    });

  return {
    request,
    async query(key, path, options) {
      refuseWhileLeaving();
      const cached = options?.fresh ? undefined : queries.get(key);
      if (cached) return cached;
      const result = request(path).then((response) =>
        response.status === 204 ? null : readReply(response, (json) => json),
      );
      queries.set(key, result);
      result.catch(() => {
        if (queries.get(key) === result) queries.delete(key);
      });
      return result;
    },
    async getAccessToken(options) {
      const { access, refreshHolder } = tokens.read();
      const left = tokens.secondsLeft(access);
      // With nothing to renew it by, asking for a refresh would only end the sign-in early.
      if (!refreshHolder && left <= 0) throw new RequestError('The token has expired', 401);
      return authorized(async (token) => token, !!refreshHolder && (options?.fresh || left < MARGIN));
    },
  };
}
