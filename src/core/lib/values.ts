export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isOneOf = <Value>(values: readonly Value[], value: unknown): value is Value =>
  values.includes(value as Value);

/** The result, or undefined where the work throws. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** JSON.stringify, proof against the `Array.prototype.toJSON` of Prototype.js, which turns arrays into strings. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, function (this: Record<string, unknown>, key: string, converted: unknown) {
    return Array.isArray(this[key]) ? this[key] : converted;
  });

/** A copy of data that is read later, by when the page may have changed its own. What JSON cannot hold stays as it is. */
export const copyJson = <Value>(value: Value): Value =>
  attempt(() => JSON.parse(toJson(value)) as Value) ?? value;

/** Shares one result among all callers, and tries again after a failure. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let pending: Promise<Result> | undefined;
  return () =>
    (pending ??= work().catch((error: unknown) => {
      pending = undefined;
      throw error;
    }));
}

/** A number that tells one text from another, and from which the text cannot be had. */
export const fingerprint = (text: string): number =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

/** The milliseconds since a time. A clock that was set back makes everything old. */
export function ageOf(time: number): number {
  const age = Date.now() - time;
  return age >= 0 ? age : Infinity;
}

/** No config or content file is nested more deeply. */
export const MAX_DEPTH = 32;

export const isHtml = (text: string): boolean => /^\s*</.test(text);
