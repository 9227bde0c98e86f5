import type { Foundation } from '../foundation/index.js';
import { cachedCall } from '../http/cached.js';
import type { Http } from '../http/client.lazy.js';
import { credentialsOf, endpointUrl, TIMEOUT } from '../http/urls.js';
import { HOUR } from '../lib/waiting.js';
import { checkPlace, type Place } from './reply.js';

/** Gives a function that makes the region call. Its result is empty on any failure. */
export function createPlaceLookup(
  shell: Foundation,
  calls: () => Promise<{ http: Http }>,
): () => Promise<Place> {
  const { env, store, page } = shell;

  // The consent box waits for this, so the first attempt needs no chunk. The HTTP client makes the other three.
  async function call(url: string): Promise<Response> {
    const headers = { 'Accept-Language': store.get(page.site).tag };
    const init = { headers, credentials: credentialsOf(shell), signal: AbortSignal.timeout(TIMEOUT) };
    const first = await env.fetch(url, init).catch(() => undefined);
    if (!first || first.status >= 500) return (await calls()).http(url, { retry: 2 });
    return first.ok ? first : Response.error();
  }

  const cached = cachedCall(env, { key: 'bh-shell:region', lifetime: HOUR, check: checkPlace, call });
  return () =>
    cached(endpointUrl(shell, 'region')).then(
      ({ value }) => value,
      () => ({}),
    );
}
