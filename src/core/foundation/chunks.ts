// The one way to load code. A chunk is asked for until it comes, and nobody who is waiting waits for long.
import { type Atom, atom, type Getter } from 'jotai/vanilla';
import type { Env } from '../env/env.js';
import type { Store } from '../lib/store.js';
import { ageOf } from '../lib/values.js';
import { backOff, HOUR, withTimeout } from '../lib/waiting.js';

/**
 * Always a constant of the form `() => import('./name.lazy.js')`. Only `load` may call it, since the script's build
 * makes it give its file's name instead.
 */
export type Chunk<Module> = () => Promise<Module>;

export interface LoadOptions {
  /** For work that no visitor is waiting for. The promise then never rejects, and may never settle. */
  canWait?: boolean;
}

export interface Chunks {
  /** Rejects after the deadline, or sooner if a fresh request fails. The chunk is still asked for after that. */
  load<Module>(chunk: Chunk<Module>, options?: LoadOptions): Promise<Module>;
  /** The chunk, once it has come. */
  loaded<Module>(get: Getter, chunk: Chunk<Module>): Module | undefined;
}

/** It leaves a visitor time to see the answer within ten seconds of their click. */
const DEADLINE = 8000;

/** An import cannot be called off. On a slow link each further copy delays the first, so a third waits this long. */
const THIRD_REQUEST_AFTER = 60_000;

/** Its `code` is that of a call without an answer, since the script API's calls reject with it. */
const loadError = (cause?: unknown): Error =>
  Object.assign(new Error('A part of the shell could not be loaded', { cause }), {
    name: 'LoadError',
    code: 0,
  });

/** What to tell a visitor. After a deploy has dropped a chunk, "try again later" would never come true. */
export const failureText = (error: unknown): 'loadError' | 'formError' =>
  error instanceof Error && error.name === 'LoadError' ? 'loadError' : 'formError';

/** Gives work that needs several chunks in turn one deadline for all of them. */
export const withLoadTimeout = <Result>(work: Promise<Result>): Promise<Result> =>
  withTimeout(DEADLINE, work, () => Promise.reject(loadError()));

interface Download {
  arrived: Promise<unknown>;
  /** Asks again as soon as the latest request has failed. */
  retryNow(): Promise<unknown>;
}

function startDownload(
  request: () => Promise<unknown>,
  warn: (cause: unknown) => void,
  signal: AbortSignal,
): Download {
  let arrive: (module: unknown) => void;
  const arrived = new Promise((resolve) => (arrive = resolve));
  let hasArrived = false;
  let hasWarned = false;
  let underWay = 0;
  let sentAt = 0;
  let latest: Promise<unknown>;
  let retrying: Promise<unknown> | undefined;

  async function send(): Promise<unknown> {
    if (underWay > 1 && ageOf(sentAt) < THIRD_REQUEST_AFTER) return arrived;
    underWay++;
    sentAt = Date.now();
    arrive(await request().finally(() => underWay--));
    hasArrived = true;
    return arrived;
  }

  // A request that has missed its deadline may still be the first to come.
  const ask = (): Promise<unknown> =>
    (latest = withLoadTimeout(Promise.race([arrived, send()])).catch((cause: unknown) => {
      if (!hasWarned) warn(cause);
      hasWarned = true;
      throw loadError(cause);
    }));

  async function keepAsking(): Promise<void> {
    // After a long outage, what a click has just allowed or asked for should not wait for the timer.
    for (let failures = 0; !hasArrived && !signal.aborted; failures++)
      await ask().catch(() => backOff(failures, HOUR, ['online', 'click']));
  }

  function retryNow(): Promise<unknown> {
    if (hasArrived) return arrived;
    retrying ??= latest.catch(ask).finally(() => (retrying = undefined));
    return withLoadTimeout(retrying);
  }

  void keepAsking();
  return { arrived, retryNow };
}

export function createChunks(
  { files, warn, signal }: Env,
  store: Store,
  filesUrl: Atom<string | undefined>,
): Chunks {
  const downloads = new Map<unknown, Download>();
  const modules = atom(new Map<unknown, unknown>());
  // Each chunk has its own copy of the constants that it uses, but a file has one name.
  const idOf = (chunk: Chunk<unknown>): unknown => files?.nameOf(chunk) ?? chunk;

  function download(chunk: Chunk<unknown>): Download {
    const started = startDownload(
      () => files?.import(chunk, store.get(filesUrl)) ?? chunk(),
      (cause) =>
        warn(`${files?.explainFailure(chunk, store.get(filesUrl)) ?? 'Could not load a chunk.'} (${cause})`),
      signal,
    );
    downloads.set(idOf(chunk), started);
    void started.arrived.then((module) =>
      store.set(modules, (known) => new Map(known).set(idOf(chunk), module)),
    );
    return started;
  }

  return {
    load<Module>(chunk: Chunk<Module>, { canWait }: LoadOptions = {}) {
      const { arrived, retryNow } = downloads.get(idOf(chunk)) ?? download(chunk);
      return (canWait ? arrived : retryNow()) as Promise<Module>;
    },
    loaded: <Module>(get: Getter, chunk: Chunk<Module>) =>
      get(modules).get(idOf(chunk)) as Module | undefined,
  };
}
