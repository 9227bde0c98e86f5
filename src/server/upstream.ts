import { httpUrl } from '../core/lib/urls.js';
import { createWarn } from '../core/lib/warn.js';

export interface UpstreamOptions {
  /** Makes the calls: a service binding, say. Default: the global `fetch`. */
  fetch?(request: Request): Response | Promise<Response>;
  /** Milliseconds that a page waits for its calls, bodies included. Default: 300, and 5000 for logout. */
  timeout?: number;
}

export const DEADLINE = 300;
const MAX_REPLY_BYTES = 256 * 1024;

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
export async function noteWait(request: Request, work: Promise<void>): Promise<void> {
  const start = Date.now();
  await work;
  waits.set(request, Date.now() - start);
}

/** The time at which a page's request has waited long enough. */
export const deadlineOf = (request: Request, { timeout = DEADLINE }: UpstreamOptions): number =>
  Date.now() + timeout - (waits.get(request) ?? 0);

/** The work's result, or undefined once the time is up. */
export async function within<Result>(
  milliseconds: number,
  work: Promise<Result>,
): Promise<Result | undefined> {
  if (milliseconds <= 0) return undefined;
  let timer: ReturnType<typeof setTimeout>;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), milliseconds);
  });
  return Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}

/** Counts the bytes as they come, since `Content-Length` may be missing or be that of a compressed body. */
async function readJson({ body }: Response, origin: string): Promise<unknown> {
  if (!body) return undefined;
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes <= MAX_REPLY_BYTES) return stream.enqueue(chunk);
      warn(`Dropped a reply from ${origin}: it is larger than ${MAX_REPLY_BYTES / 1024} KiB.`);
      stream.terminate();
    },
  });
  const text = await new Response(body.pipeThrough(limit)).text();
  return bytes > MAX_REPLY_BYTES ? undefined : JSON.parse(text);
}

/** A call's JSON, or undefined on any failure or past the deadline. A page never fails for an upstream's sake. */
export async function callUpstream(
  url: string,
  init: RequestInit,
  options: UpstreamOptions,
): Promise<unknown> {
  // Without a base URL in the config only the Host header could say where to call, and tokens must not follow that.
  const origin = httpUrl(url)?.origin;
  const { fetch: send = fetch, timeout = DEADLINE } = options;
  if (!origin || timeout <= 0) return undefined;
  const calling = new AbortController();
  const call = async (): Promise<unknown> => {
    const response = await send(new Request(url, { ...init, redirect: 'manual', signal: calling.signal }));
    return response.ok ? readJson(response, origin) : response.body?.cancel();
  };
  // Raced, since a given `fetch` may ignore the signal.
  const reply = await within(
    timeout,
    call().catch(() => undefined),
  );
  if (reply === undefined) calling.abort();
  return reply;
}
