// The one way to load code. A chunk is asked for until it comes, and nobody who is waiting waits for long.
import { type Atom, atom, type Getter } from 'jotai/vanilla';
import type { Env } from '../env/env.js';
import type { Store } from '../lib/store.js';
import { backOff, HOUR, within } from '../lib/waiting.js';

/** Always a constant of the form `() => import('./name.lazy.js')`, which only `load` may call. */
export type Chunk<Module> = () => Promise<Module>;

export interface Patience {
  /** For work that no visitor is waiting for. The promise then never rejects, and may never settle. */
  canWait?: boolean;
}

export interface Chunks {
  /** Rejects after the deadline, or sooner if a fresh request fails. The chunk is still asked for after that. */
  load<Module>(chunk: Chunk<Module>, patience?: Patience): Promise<Module>;
  /** The chunk, once it has come. */
  loaded<Module>(get: Getter, chunk: Chunk<Module>): Module | undefined;
}

/** It leaves a visitor time to see the answer within ten seconds of their click. */
const DEADLINE = 8000;

/** How long a waiting visitor is left with a request that may be hanging, before a second one joins it. */
const SECOND_REQUEST_AFTER = 5000;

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
export const inTime = <Result>(work: Promise<Result>): Promise<Result> => within(DEADLINE, work, loadError);

interface Download {
  arrived: Promise<unknown>;
  /** Asks again now, unless a request is under way. */
  hurry(): Promise<unknown>;
}

function startDownload(
  request: (earlierRequests: number) => Promise<unknown>,
  warn: (cause: unknown) => void,
  signal: AbortSignal,
): Download {
  let arrive: (module: unknown) => void;
  const arrived = new Promise((resolve) => (arrive = resolve));
  let hasArrived = false;
  let requests = 0;
  let latest: Promise<unknown>;
  let hurrying: Promise<unknown> | undefined;

  function ask(): Promise<unknown> {
    // One that has missed its deadline may still be the first to come.
    const reply = request(requests++).then((module) => {
      hasArrived = true;
      arrive(module);
      return arrived;
    });
    return (latest = inTime(Promise.race([arrived, reply])).catch((cause: unknown) => {
      warn(cause);
      throw loadError(cause);
    }));
  }

  async function keepAsking(): Promise<void> {
    for (let failures = 0; !hasArrived && !signal.aborted; failures++)
      await ask().catch(() => backOff(failures, HOUR));
  }

  function hurry(): Promise<unknown> {
    if (hasArrived) return arrived;
    hurrying ??= within(SECOND_REQUEST_AFTER, latest, loadError)
      .catch(ask)
      .finally(() => (hurrying = undefined));
    return inTime(Promise.race([arrived, hurrying]));
  }

  void keepAsking();
  return { arrived, hurry };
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
      (earlierRequests) => files?.import(chunk, store.get(filesUrl), earlierRequests) ?? chunk(),
      (cause) =>
        warn(files?.explainFailure(chunk, store.get(filesUrl)) ?? `Could not load a chunk: ${cause}`),
      signal,
    );
    downloads.set(idOf(chunk), started);
    void started.arrived.then((module) =>
      store.set(modules, (known) => new Map(known).set(idOf(chunk), module)),
    );
    return started;
  }

  return {
    load<Module>(chunk: Chunk<Module>, { canWait }: Patience = {}) {
      const { arrived, hurry } = downloads.get(idOf(chunk)) ?? download(chunk);
      return (canWait ? arrived : hurry()) as Promise<Module>;
    },
    loaded: <Module>(get: Getter, chunk: Chunk<Module>) =>
      get(modules).get(idOf(chunk)) as Module | undefined,
  };
}
