import { attempt, toJson } from '../lib/values.js';

/** The warning for a bad value. */
export const complaint = (subject: string, value: unknown, expected: string): string =>
  `Ignored ${subject} ${attempt(() => toJson(value).slice(0, 200)) ?? typeof value}: expected ${expected}.`;
