import { isRecord } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';
import { complaint } from './complaint.js';

// The builders below are marked free of side effects, so that a bundle keeps only the rules that it uses.

/** What a rule tells the config's JSON Schema of itself. */
interface Form {
  /** What a text must match. */
  pattern?: RegExp;
  /** The rule of a list's items. */
  item?: Rule;
  /** The rule of an object's entry. */
  ruleFor?(key: string): Rule;
}

type Check = (value: unknown, path: string, warn: Warn) => unknown;

/** Gives a value in its usable form, or warns and gives undefined. */
export type Rule = Check & Form;

/* #__NO_SIDE_EFFECTS__ */
export const withForm = (form: Form, check: Check): Rule => Object.assign(check, form);

export const oneOfText = (values: Iterable<string>): string => `one of ${[...values].join(', ')}`;

/* #__NO_SIDE_EFFECTS__ */
export const rule =
  (expected: string, read: (value: unknown) => unknown): Rule =>
  (value, path, warn) =>
    read(value) ?? void warn(complaint(path, value, expected));

/** A text that matches the pattern. `read` tidies it, and may still refuse it. */
/* #__NO_SIDE_EFFECTS__ */
export const matching = (
  expected: string,
  pattern: RegExp,
  read = (text: string): string | undefined => text,
): Rule =>
  withForm(
    { pattern },
    rule(expected, (value) =>
      typeof value === 'string' && pattern.test(value.trim()) ? read(value.trim()) : undefined,
    ),
  );

export const anyObject = rule('an object', (value) => (isRecord(value) ? value : undefined));

/* #__NO_SIDE_EFFECTS__ */
export const list = (item: Rule): Rule =>
  withForm({ item }, (value, path, warn) => {
    if (!Array.isArray(value)) return void warn(complaint(path, value, 'a list'));
    return value
      .map((entry, index) => item(entry, `${path}[${index}]`, warn))
      .filter((entry) => entry !== undefined);
  });

/** An object whose keys `readKey` tidies or refuses. A null value stays, to unset its key in a merge. */
/* #__NO_SIDE_EFFECTS__ */
export const record = (
  expected: string,
  readKey: (key: string) => string | undefined,
  ruleFor: (key: string) => Rule,
): Rule =>
  withForm({ ruleFor }, (value, path, warn) => {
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
  });

/* #__NO_SIDE_EFFECTS__ */
export const keyed = (keys: readonly string[], ruleFor: (key: string) => Rule): Rule =>
  record(oneOfText(keys), (key) => keys.find((known) => known === key), ruleFor);

/* #__NO_SIDE_EFFECTS__ */
export const shape = <Shape>(rules: Record<keyof Shape, Rule>): Rule =>
  keyed(Object.keys(rules), (key) => rules[key as keyof Shape]);
