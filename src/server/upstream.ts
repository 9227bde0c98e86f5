import { httpUrl } from '../core/lib/urls.js';

export interface UpstreamOptions {
  /** Makes the calls: a service binding, say. Default: the global `fetch`. */
  fetch?(request: Request): Response | Promise<Response>;
  /** Milliseconds after which a call is given up, its body included. Default: 300, and 5000 for logout. */
  timeout?: number;
}

export const DEADLINE = 300;

export function checkUpstreamOptions({ fetch, timeout }: UpstreamOptions): void {
  if (timeout !== undefined && !(Number.isFinite(timeout) && timeout > 0)) {
    throw new TypeError(`bh-shell: timeout must be a positive number of milliseconds, not ${timeout}.`);
  }
  if (fetch !== undefined && typeof fetch !== 'function') {
    throw new TypeError('bh-shell: fetch must be a function.');
  }
}

export const jsonPost = (body: object): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});

/** A call's JSON, or undefined on any failure or past the deadline. A page never fails for an upstream's sake. */
export async function callUpstream(
  url: string,
  init: RequestInit,
  options: UpstreamOptions,
): Promise<unknown> {
  // Without a base URL in the config only the Host header could say where to call, and tokens must not follow that.
  if (!httpUrl(url)) return undefined;
  const { fetch: send = fetch, timeout = DEADLINE } = options;
  const calling = new AbortController();
  const timer = setTimeout(() => calling.abort(), timeout);
  const call = async (): Promise<unknown> => {
    const response = await send(new Request(url, { ...init, redirect: 'manual', signal: calling.signal }));
    return response.ok ? response.json() : response.body?.cancel();
  };
  // Raced, since a given `fetch` may ignore the signal.
  const deadline = new Promise((resolve) =>
    calling.signal.addEventListener('abort', () => resolve(undefined)),
  );
  return Promise.race([call().catch(() => undefined), deadline]).finally(() => clearTimeout(timer));
}
