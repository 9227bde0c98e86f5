import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { every } from 'hono/combine';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Ends the request, with a text or with texts by field name. */
export function refuse(status: ContentfulStatusCode, reason: string | Record<string, string[]>): never {
  const body = typeof reason === 'string' ? { detail: reason } : reason;
  throw new HTTPException(status, { res: Response.json(body, { status }) });
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(400, `${what} is not valid JSON.`);
  }
}

export const readJson = async (c: Context): Promise<unknown> => parseJson(await c.req.text(), 'The body');

export async function readObject(c: Context): Promise<Record<string, unknown>> {
  const body = await readJson(c);
  return isRecord(body) ? body : refuse(400, 'The body must be a JSON object.');
}

const limited = (access: MiddlewareHandler): MiddlewareHandler =>
  every(
    access,
    bodyLimit({ maxSize: 256 * 1024, onError: () => refuse(413, 'The body is over 256 KB.') }),
    (c, next) => {
      c.header('Cache-Control', 'no-store');
      return next();
    },
  );

/** For routes that take no cookie, and so are safe from any page. */
export const fromAnyPage = limited(
  cors({ allowMethods: ['GET', 'POST', 'REPORT'], exposeHeaders: ['Date'], maxAge: 600 }),
);

/** Browsers name their origin on every write; a request without one is a script or a test. */
export const fromThisOrigin = limited((c, next) => {
  const { origin } = new URL(c.req.url);
  if (c.req.method !== 'GET' && (c.req.header('Origin') ?? origin) !== origin)
    refuse(403, "Only the demo's own pages may do this.");
  return next();
});
