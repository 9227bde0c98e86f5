import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Texts by field name, as Django REST framework sends them. */
export type FieldErrors = Record<string, string[]>;

/** Ends the request with `{ detail }` for a text, or with the field errors. */
export function refuse(
  status: ContentfulStatusCode,
  reason: string | FieldErrors,
  headers?: Record<string, string>,
): never {
  const body = typeof reason === 'string' ? { detail: reason } : reason;
  throw new HTTPException(status, { res: Response.json(body, { status, headers }) });
}
