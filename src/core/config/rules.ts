import { isRecord } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';
import { complaint } from './complaint.js';

/** Gives a value in its usable form, or warns and gives undefined. */
export type Rule = (value: unknown, path: string, warn: Warn) => unknown;

export const oneOfText = (values: Iterable<string>): string => `one of ${[...values].join(', ')}`;

export const rule =
  (expected: string, read: (value: unknown) => unknown): Rule =>
  (value, path, warn) =>
    read(value) ?? void warn(complaint(path, value, expected));

export const matching = (expected: string, pattern: RegExp, tidy = (text: string) => text): Rule =>
  rule(expected, (value) =>
    typeof value === 'string' && pattern.test(value.trim()) ? tidy(value.trim()) : undefined,
  );

export const anyObject = rule('an object', (value) => (isRecord(value) ? value : undefined));

export const list =
  (item: Rule): Rule =>
  (value, path, warn) =>
    Array.isArray(value)
      ? value.map((entry) => item(entry, `${path}[]`, warn)).filter((entry) => entry !== undefined)
      : void warn(complaint(path, value, 'a list'));

/** An object whose keys `readKey` tidies or refuses. A null value stays, to unset its key in a merge. */
export const record =
  (expected: string, readKey: (key: string) => string | undefined, ruleFor: (key: string) => Rule): Rule =>
  (value, path, warn) => {
    if (!anyObject(value, path, warn)) return undefined;
    const result: Record<string, unknown> = {};
    for (const [given, entry] of Object.entries(value as object)) {
      const key = given === '__proto__' ? undefined : readKey(given);
      if (!key) warn(complaint(`${path} key`, given, expected));
      else if (entry !== undefined) {
        const checked = entry === null ? null : ruleFor(key)(entry, `${path}.${given}`, warn);
        if (checked !== undefined) result[key] = checked;
      }
    }
    return result;
  };

export const keyed = (keys: readonly string[], ruleFor: (key: string) => Rule): Rule =>
  record(oneOfText(keys), (key) => keys.find((known) => known === key), ruleFor);

export const shape = <Shape>(rules: Record<keyof Shape, Rule>): Rule =>
  keyed(Object.keys(rules), (key) => rules[key as keyof Shape]);
