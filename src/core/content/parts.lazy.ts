import type { Content } from '../config/content.js';
import type { Config } from '../config/index.js';
import { MENU_RULES, type MenusConfig } from '../config/menus.js';
import { resolveBrands } from '../config/resolve-brands.js';
import { type ContentCopy, type ContentPart, withContent } from '../foundation/content.js';
import { toJson } from '../lib/values.js';

const MENU_KEYS = Object.keys(MENU_RULES) as (keyof MenusConfig)[];
export const PART_KEYS = [...MENU_KEYS, 'messages'] as const;

/** Kept, so that a server's requests share the merged config. */
const generalCopies = new WeakMap<ContentCopy, ContentCopy>();

function withoutBrands(copy: ContentCopy): ContentCopy {
  const general = generalCopies.get(copy) ?? { ...copy, json: { ...copy.json, brands: undefined } };
  generalCopies.set(copy, general);
  return general;
}

/** What a copy says of one brand, and so of those that the brand extends. */
export function partOf(config: Config, copy: ContentCopy, brand: string, omits?: string[]): ContentPart {
  const [whole, general] = [copy, withoutBrands(copy)].map((each) =>
    resolveBrands(withContent(config, each)).get(brand),
  );
  const keys = PART_KEYS.filter((key) => !omits?.includes(key));
  const own = MENU_KEYS.filter(
    (key) => keys.includes(key) && toJson(whole?.[key]) !== toJson(general?.[key]),
  );
  const shared = keys.filter((key) => key in copy.json && !own.some((each) => each === key));
  const json: Content = Object.fromEntries(shared.map((key) => [key, copy.json[key]]));
  if (own.length)
    json.brands = { [brand]: Object.fromEntries(own.map((key) => [key, whole?.[key] ?? null])) };
  return { json, fetchedAt: copy.fetchedAt, brand, omits };
}
