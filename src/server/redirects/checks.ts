import { isPage, tableKeys } from './paths.js';

/** Refuses the config. `at` is the entry's place in it, such as `redirects.sites.us.hosts[0]`. */
export function refuse(at: string, problem: string): never {
  throw new Error(`bh-shell: config ${at} ${problem}`);
}

export function refuseValue(at: string, expected: string, value: unknown): never {
  const shown = typeof value === 'object' && value ? Object.prototype.toString.call(value) : String(value);
  refuse(at, `must be ${expected}, not ${typeof value === 'string' ? JSON.stringify(value) : shown}`);
}

/** An optional object. Given `keys`, it may have no others. */
export function readObject(value: unknown, at: string, keys?: readonly string[]): Record<string, unknown> {
  if (value === undefined) return {};
  if (Object.prototype.toString.call(value) !== '[object Object]') refuseValue(at, 'an object', value);
  const object = value as Record<string, unknown>;
  const unknown = keys && Object.keys(object).find((key) => !keys.includes(key));
  if (keys && unknown !== undefined) refuse(`${at}.${unknown}`, `is unknown; valid keys: ${keys.join(', ')}`);
  return object;
}

/** A list's texts, each with its place in the config. */
export function readTexts(value: unknown, at: string): { text: string; at: string }[] {
  if (!Array.isArray(value)) refuseValue(at, 'a list', value);
  return Array.from(value, (text: unknown, index) =>
    typeof text === 'string'
      ? { text, at: `${at}[${index}]` }
      : refuseValue(`${at}[${index}]`, 'a text', text),
  );
}

export function readUrl(value: unknown, at: string): URL {
  const url =
    typeof value === 'string' && /^https?:\/\//i.test(value) && URL.canParse(value) && new URL(value);
  if (!url) refuseValue(at, 'an absolute http(s) URL', value);
  if (url.username || url.password) refuse(at, 'must not hold a user name or password');
  return url;
}

/** A code or id, which becomes one segment of a target's path. */
export function readCode(value: unknown, at: string): string {
  const code = typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : '';
  if (!/^\w[\w.~-]*$/.test(code)) refuseValue(at, 'a code or id such as "JWL" or 412', value);
  return code;
}

/** A table by slug or id. It is a Map, so that its size costs nothing and `constructor` is no entry. */
export function readTable<Value>(
  value: unknown,
  at: string,
  readValue: (value: unknown, at: string) => Value,
): Map<string, Value> {
  const table = new Map<string, Value>();
  for (const [slug, entry] of Object.entries(readObject(value, at))) {
    const entryAt = `${at}.${slug}`;
    const key = tableKeys(slug).join('/');
    if (!key) refuse(at, `has the empty key ${JSON.stringify(slug)}`);
    if (!isPage(`/section/${key}`)) refuse(entryAt, 'names a file, and files are never redirected');
    if (table.has(key)) refuse(entryAt, `is a duplicate: an earlier key also reads as "${key}"`);
    table.set(key, readValue(entry, entryAt));
  }
  return table;
}
