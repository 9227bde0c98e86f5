import type { Context } from 'hono';
import { refuse, type FieldErrors, type Reason } from './refusal.js';

/** Reads one field: gives its clean value, or says what is wrong with it. */
export type Field<Value> = (input: unknown) => { value: Value } | { error: Reason };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(400, `${what} is not valid JSON.`);
  }
}

export function requireContentType(c: Context, type: string): void {
  if (!c.req.header('Content-Type')?.toLowerCase().startsWith(type)) {
    refuse(415, `Send the body as ${type}.`);
  }
}

export async function readJson(c: Context): Promise<unknown> {
  // Another site's form cannot send this type, so no write gets around the CORS preflight.
  requireContentType(c, 'application/json');
  return parseJson(await c.req.text(), 'The body');
}

/** The JSON body's clean values, or a 400 that names every bad field. */
export async function readFields<Values>(
  c: Context,
  fields: { [Name in keyof Values]: Field<Values[Name]> },
): Promise<Values> {
  const body = await readJson(c);
  if (!isRecord(body)) refuse(400, 'The body must be a JSON object.');
  const values: Record<string, unknown> = {};
  const errors: FieldErrors = {};
  for (const [name, read] of Object.entries<Field<unknown>>(fields)) {
    const result = read(body[name]);
    if ('error' in result) errors[name] = result.error;
    else values[name] = result.value;
  }
  if (Object.keys(errors).length > 0) refuse(400, errors);
  return values as Values;
}
