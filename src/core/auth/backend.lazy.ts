import type { Foundation } from '../foundation/index.js';
import { type Http, LONG_TIMEOUT, type RequestOptions } from '../http/client.lazy.js';
import { callHandler, HANDLER_CALLS, handlerOf } from '../http/handler.lazy.js';
import { readTextUnlessHtml, rejectAfter, RequestError } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { randomHex } from '../lib/browser.lazy.js';
import type { Customer } from '../lib/customer.js';
import { watch } from '../lib/store.js';
import { attempt, isOneOf, isRecord, toJson } from '../lib/values.js';
import { type IssuedTokens, readCustomer, readTokens } from './replies.lazy.js';
import type { AuthProvider } from './provider.js';
import type { WithAuth } from './state.js';

type CallName = keyof AuthProvider;
type Body = Record<string, unknown>;

const CALLS = [...HANDLER_CALLS, 'user', 'register', 'passwordReset', 'passwordResetComplete'] as const;

/** The account calls. Each goes to the page's provider where that has the function, else to the handler or the API. */
export interface Backend {
  /** Gives the parsed reply, or undefined where it is no JSON. */
  call(name: CallName, body: Body, signal?: AbortSignal): Promise<unknown>;
  askUser(token: string): Promise<Customer>;
  /** The tokens in a reply to this call. `shared` is the sign-in that it carries on. */
  tokensIn(reply: unknown, call: CallName | 'signIn', shared?: string): IssuedTokens;
  /** Who keeps the refresh token in an HttpOnly cookie, if anyone does. */
  keeper(): 'handler' | 'backend' | undefined;
}

function checkProvider({ env }: Foundation, provider: unknown): void {
  if (provider === null) return;
  if (!isRecord(provider)) return env.warn('Ignored the auth provider: expected an object of functions.');
  for (const [name, value] of Object.entries(provider)) {
    const isCall = isOneOf(CALLS, name);
    // Any other value may be the provider's own state.
    if (value !== undefined && isCall !== (typeof value === 'function')) {
      env.warn(`Ignored the auth provider's ${name}: expected a function named one of ${CALLS.join(', ')}.`);
    }
  }
}

/** A provider's `{ code, fields }`, as the error that an endpoint's refusal would have been. */
function refusalOf({ report }: Foundation, name: CallName, reason: unknown): RequestError {
  const { code, fields } = isRecord(reason) ? reason : {};
  const status = Number(code);
  if (!(status >= 400 && status < 600)) {
    report(reason);
    return new RequestError(`The auth provider's ${name} failed`, 0);
  }
  const response = new Response(toJson(fields ?? {}), { status });
  return new RequestError(`The auth provider's ${name} answered ${status}`, status, response);
}

export function createBackend(
  shell: Foundation & WithAuth,
  http: Http,
  onResponse: (response: Response | undefined) => void,
): Backend {
  const { env, store, config, auth } = shell;
  watch(store, auth.provider, (provider) => checkProvider(shell, provider), env.signal);

  const keeper: Backend['keeper'] = () => {
    if (store.get(config).auth?.httpOnlyRefresh) return 'backend';
    return handlerOf(shell) ? 'handler' : undefined;
  };

  function send(name: CallName, body: Body, signal?: AbortSignal): Promise<Response> {
    const bearer = body.access ? { Authorization: `Bearer ${body.access}` } : undefined;
    const options: RequestOptions =
      name === 'logout'
        ? // No retries: the visitor is waiting, and the logout page is the second attempt.
          { headers: bearer, retry: false, cache: 'no-store', keepalive: true }
        : {
            method: 'POST',
            json: body,
            redirect: 'error',
            timeout: name === 'user' ? undefined : LONG_TIMEOUT,
          };
    if (!keeper() || !isOneOf(HANDLER_CALLS, name))
      return http(endpointUrl(shell, name), { ...options, signal });
    // Kept alive, since the next page needs the cookie that the reply sets. The handler's counts for one sign-in
    // alone, but the backend's has to be taken back after an abandoned login, which is therefore not cut short.
    const withCookie: RequestOptions = { ...options, credentials: 'include', keepalive: true };
    return keeper() === 'handler'
      ? callHandler(shell, http, `auth/${name}`, { ...withCookie, signal })
      : http(endpointUrl(shell, name), withCookie);
  }

  async function askEndpoint(name: CallName, body: Body, signal?: AbortSignal): Promise<unknown> {
    const response = await send(name, body, signal).catch((error: unknown) => {
      onResponse((error as RequestError).response);
      throw error;
    });
    onResponse(response);
    // A logout may redirect to a page. For the other calls a page means that nothing was done.
    if (name === 'logout') return undefined;
    const text = await readTextUnlessHtml(response).catch((error: unknown) => {
      env.warn(`Ignored the reply of the ${name} call: expected JSON, but it is an HTML page.`);
      throw error;
    });
    return attempt(() => JSON.parse(text));
  }

  const call: Backend['call'] = (name, body, signal) => {
    const provider = store.get(auth.provider);
    const provided = provider?.[name] as ((body: object) => unknown) | undefined;
    if (typeof provided !== 'function') return askEndpoint(name, body, signal);
    if (keeper() === 'handler' && isOneOf(['refresh', 'logout'], name)) {
      env.warn(
        `Ignored the auth provider's ${name}: with handlerUrl, only the handler has the refresh token.`,
      );
      return askEndpoint(name, body);
    }
    const answer = (async () => provided.call(provider, body))().catch((reason: unknown) => {
      throw refusalOf(shell, name, reason);
    });
    // A form's call has no limit, since a provider may ask the visitor for a second factor.
    return isOneOf(['refresh', 'user'], name)
      ? rejectAfter(LONG_TIMEOUT, `The auth provider's ${name}`, answer)
      : answer;
  };

  return {
    call,
    keeper,
    askUser: async (token) => readCustomer(env.warn, await call('user', { token })),
    tokensIn(reply, name, shared) {
      const provider = store.get(auth.provider);
      const provided = !!(name === 'signIn' ? provider : provider?.[name]);
      const { signInId } = isRecord(reply) ? reply : {};
      if (keeper() === 'backend') shared ??= randomHex(8);
      else shared = keeper() && typeof signInId === 'string' ? signInId : undefined;
      return { ...readTokens(env.warn, name, reply, { provided, httpOnly: !!shared }), shared };
    },
  };
}
