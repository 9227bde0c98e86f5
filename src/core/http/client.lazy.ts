import ky, { HTTPError, TimeoutError } from 'ky';
import type { Env } from '../env/env.js';
import type { Foundation } from '../foundation/index.js';
import { withoutQuery } from '../lib/urls.js';
import { toJson } from '../lib/values.js';
import { addTraceHeaders, leaveBreadcrumb } from '../trace/trail.lazy.js';
import { RequestError } from './reply.js';
import { credentialsOf, TIMEOUT } from './urls.js';

export interface RequestOptions extends RequestInit {
  /** A body to send as JSON. */
  json?: unknown;
  /** Milliseconds for each attempt, the reply's body included, or false for no limit. Default: 5000. */
  timeout?: number | false;
  /** How often to repeat a GET, HEAD, OPTIONS or TRACE after a 5xx or a timeout, or false. Default: 3. */
  retry?: number | false;
}

/** For a call that cannot be repeated: by the time of its reply, a token is spent, an account made or a mail sent. */
export const LONG_TIMEOUT = 30_000;

/** Resolves on 2xx. Otherwise rejects with a RequestError, or with the reason of the caller's own abort. */
export type Http = (url: string, options?: RequestOptions) => Promise<Response>;

/** ky's own timeout ends with the headers, so that a stalled body would hang for ever. */
async function fetchWhole(env: Env, request: Request, timeout: number): Promise<Response> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeout);
  const abort = (): void => deadline.abort();
  if (request.signal.aborted) abort();
  request.signal.addEventListener('abort', abort);
  try {
    const response = await env.fetch(request, { signal: deadline.signal });
    await response.clone().arrayBuffer();
    return response;
  } catch (error) {
    throw deadline.signal.aborted && !request.signal.aborted ? new TimeoutError(request) : error;
  } finally {
    clearTimeout(timer);
  }
}

const isWorthRetrying = (error: Error): boolean =>
  error instanceof TimeoutError || (error instanceof HTTPError && error.response.status >= 500);

function describe(error: unknown, method: string, url: string): RequestError {
  const call = `${method.toUpperCase()} ${withoutQuery(url)}`;
  if (error instanceof HTTPError) {
    return new RequestError(
      `${call} answered ${error.response.status}`,
      error.response.status,
      error.response,
    );
  }
  return new RequestError(
    `${call} ${error instanceof TimeoutError ? 'timed out' : 'failed on the network'}`,
    0,
  );
}

export function createHttp(shell: Foundation): Http {
  const { env, store, page, trail, report } = shell;
  return async (url, { json, timeout = TIMEOUT, retry = 3, method = 'GET', ...init } = {}) => {
    const headers = new Headers(init.headers);
    if (json !== undefined && !headers.has('Content-Type')) headers.set('Content-Type', 'application/json');
    if (!headers.has('Accept-Language')) headers.set('Accept-Language', store.get(page.site).tag);
    addTraceHeaders(shell, url, headers);
    const note = (status: number): void =>
      leaveBreadcrumb(trail, 'fetch', { method, url: withoutQuery(url), status_code: status });
    try {
      const response = await ky(url, {
        credentials: credentialsOf(shell),
        ...init,
        ...(json !== undefined && { body: toJson(json) }),
        method,
        headers,
        timeout: false,
        fetch: (request) =>
          timeout ? fetchWhole(env, request as Request, timeout) : env.fetch(request as Request),
        retry: {
          limit: retry || 0,
          methods: ['get', 'head', 'options', 'trace'],
          delay: (attempt) => 200 * 2 ** attempt,
          shouldRetry: ({ error }) => isWorthRetrying(error),
        },
      });
      note(response.status);
      return response;
    } catch (cause) {
      if (init.signal?.aborted) throw init.signal.reason;
      const error = describe(cause, method, url);
      note(error.code);
      if (!error.code || error.code >= 500) report(error);
      throw error;
    }
  };
}
