import type { Warn } from '../lib/warn.js';
import { type Brands, findBrand } from './resolve-brands.js';
import { oneOfText, rule, type Rule } from './rules.js';
import type { Config } from './types.js';

export const brandRule = (brands: Brands): Rule =>
  rule(oneOfText(brands.keys()), (value) =>
    typeof value === 'string' ? findBrand(brands, value) : undefined,
  );

/** Brand ids can be judged only once the whole config is known, since a later part may add a brand. */
export function checkBrandIds(config: Config, brands: Brands, warn: Warn): void {
  const check = brandRule(brands);
  for (const [id, brand] of Object.entries(config.brands ?? {})) {
    if (!brands.has(id)) check(brand.extends, `config.brands.${id}, which extends`, warn);
  }
  if (config.brand) check(config.brand, 'config.brand', warn);
}
