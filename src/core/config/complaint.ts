import { attempt, toJson } from '../values.js';

/** The warning for a bad value. Apart from the rules, which the warmed chunks would otherwise carry. */
export const complaint = (subject: string, value: unknown, expected: string): string =>
  `Ignored ${subject} ${attempt(() => toJson(value)) ?? typeof value}: expected ${expected}.`;
