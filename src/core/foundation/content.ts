import { applyContent, type Content, CONTENT_KEYS } from '../config/content.js';
import type { Config } from '../config/index.js';
import { SILENT } from '../config/rules.js';

/** The content file as it was at one time. It is checked where it is merged, since a browser's storage is open to all. */
export interface ContentCopy {
  json: Content;
  /** By a server's clock, since a device's may be wrong. */
  fetchedAt: number;
}

/** What a server hands to a page: all that the file says of one brand. */
export interface ContentPart extends ContentCopy {
  brand: string;
  /** The keys that another tag brings. */
  omits?: string[];
}

const without = (settings: object = {}, keys: string[]): object =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key)));

/** The file with a part in place of what it said of that brand. */
export function withPart(file: Content, { json, brand, omits = [] }: ContentPart): Content {
  const keys = CONTENT_KEYS.filter((key) => key !== 'brands' && !omits.includes(key));
  const own = json.brands?.[brand];
  // A part leaves out a general menu that its brand replaces, and the other brands still need that.
  const general = keys.filter((key) => !Object.hasOwn(own ?? {}, key));
  const brands = {
    ...file.brands,
    ...json.brands,
    [brand]: { ...without(file.brands?.[brand], keys), ...own },
  };
  return { ...without(file, general), ...json, brands };
}

/** A copy with those of the parts that are no older. */
export function withNewerParts(copy: ContentCopy | undefined, parts: ContentPart[]): ContentCopy | undefined {
  const newer = parts.filter(({ fetchedAt }) => fetchedAt >= (copy?.fetchedAt ?? 0));
  if (!newer.length) return copy;
  return {
    json: newer.reduce(withPart, copy?.json ?? {}),
    fetchedAt: Math.max(...newer.map(({ fetchedAt }) => fetchedAt)),
  };
}

const merged = new WeakMap<object, [config: Config, result: Config]>();

/** The config with the content merged in. A server's requests share the result. Whoever fetched the file has warned of its faults. */
export function withContent(config: Config, copy: ContentCopy | undefined): Config {
  if (!copy) return config;
  const [known, earlier] = merged.get(copy) ?? [];
  const result = (known === config && earlier) || applyContent(config, copy.json, SILENT);
  merged.set(copy, [config, result]);
  return result;
}
