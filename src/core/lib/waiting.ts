export const HOUR = 3_600_000;

/** Waits after a failure, twice as long each time up to `longest`, or until one of the window's `events`. */
export function backOff(failures: number, longest = 60_000, events = ['online']): Promise<unknown> {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, Math.min(1000 * 2 ** failures, longest));
    for (const type of events) addEventListener(type, resolve, { capture: true, signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** The work's result or, once the time is up, that of `whenLate`. The work itself goes on. */
export function withTimeout<Result>(
  milliseconds: number,
  work: Promise<Result>,
  whenLate: () => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(whenLate()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Calls back when Back restores the page whole. Tidy up then, and not on `pagehide`: in Firefox, a render at that
 * moment stops React for good, and an app may share its React with us.
 */
export function onRestore(listener: () => void, signal: AbortSignal): void {
  addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
}
