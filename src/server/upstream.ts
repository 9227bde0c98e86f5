import { httpUrl } from '../core/lib/urls.js';
import { attempt, isHtml } from '../core/lib/values.js';
import { withTimeout } from '../core/lib/waiting.js';
import { createWarn } from '../core/lib/warn.js';
import { readLimited, TOO_LARGE } from '../core/lib/body.lazy.js';

export interface UpstreamOptions {
  /** Makes the calls: a service binding, say. Default: the global `fetch`. */
  fetch?(request: Request): Response | Promise<Response>;
  /** Milliseconds that a page waits for its calls, bodies included. Default: 300, and 5000 for logout. */
  timeout?: number;
}

export const DEADLINE = 300;

const warn = createWarn();
const waits = new WeakMap<Request, number>();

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

/** Remembers how long a page's request has waited, since the handler and `prefetch` share one deadline. */
export async function noteWait(request: Request, work: Promise<unknown>): Promise<void> {
  const start = Date.now();
  await work;
  waits.set(request, Date.now() - start);
}

/** The time at which a page's request has waited long enough. */
export const deadlineOf = (request: Request, { timeout = DEADLINE }: UpstreamOptions): number =>
  Date.now() + timeout - (waits.get(request) ?? 0);

/** The work's result, or undefined once the time is up. */
export const undefinedAfter = async <Result>(
  milliseconds: number,
  work: Promise<Result>,
): Promise<Result | undefined> =>
  milliseconds > 0 ? withTimeout<Result | undefined>(milliseconds, work, () => undefined) : undefined;

export interface UpstreamReply {
  response: Response;
  /** Undefined where the body is no JSON. */
  json: unknown;
  isPage: boolean;
}

/** A call's reply, or undefined on a network's failure, past the deadline, or past the limit of size. */
export async function askUpstream(
  url: string,
  init: RequestInit,
  options: UpstreamOptions,
): Promise<UpstreamReply | undefined> {
  // Without a base URL in the config only the Host header could say where to call, and tokens must not follow that.
  const origin = httpUrl(url)?.origin;
  const { fetch: send = fetch, timeout = DEADLINE } = options;
  if (!origin || timeout <= 0) return undefined;
  const calling = new AbortController();
  const call = async (): Promise<UpstreamReply | undefined> => {
    const response = await send(new Request(url, { ...init, redirect: 'manual', signal: calling.signal }));
    const bytes = await readLimited(response);
    if (!bytes) return void warn(`Dropped a reply from ${origin}: ${TOO_LARGE}.`);
    const text = new TextDecoder().decode(bytes);
    return { response, json: attempt(() => JSON.parse(text)), isPage: isHtml(text) };
  };
  // Raced, since a given `fetch` may ignore the signal.
  const reply = await undefinedAfter(
    timeout,
    call().catch(() => undefined),
  );
  if (!reply) calling.abort();
  return reply;
}

/** A call's JSON, or undefined on any failure. A page never fails for an upstream's sake. */
export async function callUpstream(
  url: string,
  init: RequestInit,
  options: UpstreamOptions,
): Promise<unknown> {
  const reply = await askUpstream(url, init, options);
  return reply?.response.ok ? reply.json : undefined;
}
