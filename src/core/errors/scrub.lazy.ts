import { isRecord } from '../lib/values.js';

const HIDDEN = '[Filtered]';
const SECRET_NAME = 'passw(?:or)?d|pwd|secret|token|authorization|cookie|e-?mail|session_?id|ecid';
const SECRET_KEY = new RegExp(`${SECRET_NAME}|^(?:access|refresh)$`, 'i');

const RULES: [pattern: RegExp, replacement: string][] = [
  // A URL's credentials, query and fragment.
  [/(:\/\/)[^\s/@]+@/g, '$1'],
  [/(\/[^\s/?#]*)[?#][^\s"')]+/g, '$1'],
  [/\b(Bearer|Basic) [\w.~+/=-]{8,}/g, `$1 ${HIDDEN}`],
  [/eyJ[\w-]+(\.[\w-]*){0,2}/g, HIDDEN],
  [/[^\s@/"<>(),;:=]{1,64}(@|%40)[\p{L}\d.-]{1,255}\.\p{L}{2,}/gu, HIDDEN],
  // An unquoted password may hold spaces, so the rest of the line goes with it.
  [
    new RegExp(
      `((?:${SECRET_NAME}|\\baccess|\\brefresh)\\w*\\\\?["']?\\s*[:=]\\s*)("(?:\\\\.|[^"\\\\])*"|.+)`,
      'gi',
    ),
    `$1${HIDDEN}`,
  ],
];

/** Bounds the patterns' work. A word that the cut splits might be half a secret, so it goes too. */
const bounded = (text: string): string =>
  text.length > 2000 ? text.slice(0, Math.max(text.lastIndexOf(' ', 2000), 0)) || HIDDEN : text;

/** A copy of JSON data without tokens, passwords or emails. `secrets` are texts known to be such. */
export function scrub<Value>(value: Value, secrets: string[]): Value {
  function clean(part: unknown): unknown {
    if (typeof part === 'string') {
      const text = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), part);
      return RULES.reduce(
        (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
        bounded(text),
      );
    }
    if (Array.isArray(part)) return part.map(clean);
    if (!isRecord(part)) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, field]) => [clean(key), SECRET_KEY.test(key) ? HIDDEN : clean(field)]),
    );
  }
  return clean(value) as Value;
}
