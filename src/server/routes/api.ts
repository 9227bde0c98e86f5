// The account calls that the server makes for a visitor.
import { LONG_TIMEOUT } from '../../core/http/client.lazy.js';
import type { HandlerCall } from '../../core/http/handler.lazy.js';
import { endpointUrl } from '../../core/http/urls.js';
import { httpUrl } from '../../core/lib/urls.js';
import type { Warn } from '../../core/lib/warn.js';
import type { Shell } from '../../core/shell.js';
import { askUpstream, jsonPost, type UpstreamOptions } from '../upstream.js';

export const LOGOUT_TIMEOUT = 5000;

/** What the visitor is told of a call that did not succeed. */
export interface Failure {
  status: number;
  json?: unknown;
  retryAfter?: string | null;
}

export const isFailure = (outcome: object): outcome is Failure => 'status' in outcome;

type Outcome = Promise<Failure | { json: unknown }>;

export interface Api {
  post(name: Exclude<HandlerCall, 'logout'>, body: object): Outcome;
  logout(access: string): Outcome;
  warn: Warn;
}

export interface Caller {
  /** The visitor's address. Default: the request's `X-Forwarded-For`, as it came. */
  ip?: string | null;
}

/** `cookie` is for a backend that keeps the refresh token in one of its own. No other gets the visitor's cookies. */
export function createApi(
  shell: Shell,
  request: Request,
  options: UpstreamOptions & Caller,
  cookie?: string | null,
): Api {
  const given = (name: string): string | null => request.headers.get(name);
  const forwarded = Object.entries({
    'Accept-Language': given('Accept-Language'),
    'User-Agent': given('User-Agent'),
    'X-Forwarded-For': options.ip ?? given('X-Forwarded-For'),
    Cookie: cookie,
  }).filter((header): header is [string, string] => !!header[1]);

  async function call(name: HandlerCall, init: RequestInit, timeout: number): Outcome {
    // Where the config has no base URL, the site is the one that the handler is on.
    const url = httpUrl(endpointUrl(shell, name), shell.store.get(shell.config).handlerUrl)?.href ?? '';
    const headers = { ...Object.fromEntries(forwarded), ...init.headers };
    const reply = await askUpstream(url, { ...init, headers }, { timeout, ...options });
    if (!reply) return { status: 502 };
    const { response, json, isPage } = reply;
    if (response.status >= 400)
      return { status: response.status, json, retryAfter: response.headers.get('Retry-After') };
    // A logout may redirect to a page. For the other calls a page means that nothing was done.
    if (name === 'logout' || (response.ok && !isPage)) return { json };
    shell.env.warn(
      `Ignored the reply of the ${name} call: expected JSON, but it is a redirect or an HTML page.`,
    );
    return { status: 502 };
  }

  return {
    post: (name, body) => call(name, jsonPost(body), LONG_TIMEOUT),
    logout: (access) => call('logout', { headers: { Authorization: `Bearer ${access}` } }, LOGOUT_TIMEOUT),
    warn: shell.env.warn,
  };
}
