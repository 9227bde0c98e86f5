import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { say, type Text } from './texts.js';

/** A plain string is for programmers, and stays in English. */
export type Reason = string | Text;

export type FieldErrors = Record<string, Reason>;

const isReason = (reason: Reason | FieldErrors): reason is Reason =>
  typeof reason === 'string' || Array.isArray(reason);

export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly reason: Reason | FieldErrors,
    readonly headers: Record<string, string> = {},
  ) {
    super(`Refused with ${status}`);
  }

  /** `{ detail }`, or lists of texts by field name, as Django REST framework sends them. */
  toResponse(language: string): Response {
    const { status, reason, headers } = this;
    const worded = (text: Reason): string => (typeof text === 'string' ? text : say(text, language));
    const body = isReason(reason)
      ? { detail: worded(reason) }
      : Object.fromEntries(Object.entries(reason).map(([name, text]) => [name, [worded(text)]]));
    return Response.json(body, { status, headers });
  }
}

/** Ends the request. */
export function refuse(
  status: ContentfulStatusCode,
  reason: Reason | FieldErrors,
  headers?: Record<string, string>,
): never {
  throw new Refusal(status, reason, headers);
}
