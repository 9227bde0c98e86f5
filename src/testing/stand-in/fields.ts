import type { Context } from 'hono';
import { isRecord } from '../../core/lib/values.js';
import { type FieldErrors, type Reason, refuse } from './refusal.js';
import { REASONS, tooLong, tooShort } from './texts.js';

/** Reads one field: gives its clean value, or says what is wrong with it. */
type Field<Value> = (input: unknown) => { value: Value } | { error: Reason };

export function requireContentType(c: Context, type: string): void {
  if (!c.req.header('Content-Type')?.toLowerCase().startsWith(type)) refuse(415, `Send the body as ${type}.`);
}

export async function readObject(c: Context): Promise<Record<string, unknown>> {
  // Another site's form cannot send this type, so no write gets around the CORS preflight.
  requireContentType(c, 'application/json');
  const body: unknown = await c.req.json().catch(() => refuse(400, 'The body is not valid JSON.'));
  return isRecord(body) ? body : refuse(400, 'The body must be a JSON object.');
}

/** The JSON body's clean values, or a 400 that names every bad field. */
export async function readFields<Values>(
  c: Context,
  fields: { [Name in keyof Values]: Field<Values[Name]> },
): Promise<Values> {
  const body = await readObject(c);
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

const trimmed = (input: unknown): unknown => (typeof input === 'string' ? input.trim() : input);

/** Text exactly as sent: spaces count in a password or a token. */
const exactText =
  (min: number, max: number): Field<string> =>
  (input) => {
    if (input === undefined || input === null || input === '') return { error: REASONS.required };
    if (typeof input !== 'string') return { error: 'This field must be text.' };
    if (input.length < min) return { error: tooShort(min) };
    if (input.length > max) return { error: tooLong(max) };
    return { value: input };
  };

export const shortText: Field<string> = (input) => exactText(1, 100)(trimmed(input));
export const newPassword = exactText(8, 128);
export const secret = exactText(1, 2048);

export const identifier: Field<string> = (input) =>
  shortText(typeof input === 'number' ? String(input) : input);

export const email: Field<string> = (input) => {
  const result = exactText(1, 254)(trimmed(input));
  if ('error' in result) return result;
  const value = result.value.toLowerCase();
  // The reserved domain passes the shell's own check, so that a server's refusal can be tried.
  const valid = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(value) && !value.endsWith('@invalid.example');
  return valid ? { value } : { error: REASONS.email };
};

/** It may be left empty, and is kept as it was typed. */
export const phone: Field<string | undefined> = (input) => {
  const value = trimmed(input ?? '');
  if (value === '') return { value: undefined };
  const digits = (text: string): string => text.normalize('NFKC').replace(/[\s()./-]/g, '');
  return typeof value === 'string' && value.length <= 40 && /^\+?\d{6,15}$/.test(digits(value))
    ? { value }
    : { error: REASONS.phone };
};

export const optional =
  <Value>(field: Field<Value>): Field<Value | undefined> =>
  (input) =>
    input === undefined || input === null ? { value: undefined } : field(input);
