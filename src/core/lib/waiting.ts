/** Waits after a failure, twice as long each time up to `longest`, or until the network returns. */
export function backOff(failures: number, longest = 60_000): Promise<unknown> {
  const milliseconds = Math.min(1000 * 2 ** failures, longest);
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener('online', resolve, { once: true, signal: AbortSignal.timeout(milliseconds) });
  });
}

/** The work's result, or the error once the time is up. The work itself goes on. */
export function within<Result>(
  milliseconds: number,
  work: Promise<Result>,
  createError: () => Error,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(createError()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const HOUR = 3_600_000;
