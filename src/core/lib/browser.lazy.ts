import { withoutParameters } from './urls.js';
import { attempt } from './values.js';

/** `randomUUID` is missing on plain HTTP. */
export const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** A storage that is refused, as in a sandboxed frame, has no keys. */
export const storageKeys = (storage: () => Storage): string[] => attempt(() => Object.keys(storage())) ?? [];

export const sleep = (milliseconds: number): Promise<unknown> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Takes a parameter out of the address bar, and leaves the others as they were written. */
export function dropParameter(name: string): void {
  const { origin, pathname, search, hash } = location;
  const rest = withoutParameters(search, name);
  if (rest !== search) history.replaceState(history.state, '', origin + pathname + rest + hash);
}

/** Runs the work under one of the origin's locks; without one on plain HTTP and in a sandboxed frame. */
export async function withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  // Never at once, as under a lock.
  if (!locks) return Promise.resolve().then(work);
  let granted = false;
  try {
    return await locks.request(name, () => {
      granted = true;
      return work();
    });
  } catch (error) {
    if (granted) throw error;
    return work();
  }
}
