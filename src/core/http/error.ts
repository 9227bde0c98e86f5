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

export const statusOf = (error: unknown): number => (error instanceof RequestError ? error.code : 0);
