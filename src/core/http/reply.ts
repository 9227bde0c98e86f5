import { isHtml } from '../lib/values.js';
import { withTimeout } from '../lib/waiting.js';

/** A call that failed. Its message never holds a token, a query or a body. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  /** The HTTP status, or 0 where there was no usable answer. */
  readonly code: number;
  readonly response: Response | undefined;

  constructor(message: string, code: number, response?: Response) {
    super(message);
    this.code = code;
    this.response = response;
  }
}

/** By its name, since each chunk has its own copy of the class. */
export const statusOf = (error: unknown): number =>
  error instanceof Error && error.name === 'RequestError' ? (error as RequestError).code : 0;

/** A reply's JSON in the form that `check` gives it. HTML or a wrong shape fails as the network would. */
export async function readReply<Value>(
  response: Response,
  check: (json: unknown) => Value | undefined,
): Promise<Value> {
  const value = await response.json().then(check, () => undefined);
  if (value === undefined) throw new RequestError('The reply is not the JSON that was expected', 0, response);
  return value;
}

/** A reply's text. A captive portal or a catch-all page answers 200 with HTML, having done nothing. */
export async function readTextUnlessHtml(response: Response): Promise<string> {
  const text = await response.text();
  if (isHtml(text)) throw new RequestError('The reply is a page, not data', 0, response);
  return text;
}

/** `Retry-After` in seconds, or NaN. It is a number, or a date by the server's clock. */
export function secondsToWait(response: Response | undefined): number {
  const value = response?.headers.get('Retry-After') ?? '';
  if (/^\d+$/.test(value)) return Number(value);
  const now = Date.parse(response?.headers.get('Date') ?? '') || Date.now();
  return Math.ceil((Date.parse(value) - now) / 1000);
}

/** The work's result, or a failure like a network's once the time is up. */
export const rejectAfter = <Result>(
  milliseconds: number,
  name: string,
  work: Promise<Result>,
): Promise<Result> =>
  withTimeout(milliseconds, work, () => Promise.reject(new RequestError(`${name} timed out`, 0)));
