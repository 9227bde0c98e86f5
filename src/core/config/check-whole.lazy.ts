import type { Warn } from '../lib/warn.js';
import { checkBrandIds } from './brand-ids.js';
import { checkConfig } from './check.js';
import { supportsCss } from './css-values.lazy.js';
import { checkLogos } from './logos.lazy.js';
import { mergeDeep } from './merge.js';
import { checkMessageKeys } from './message-keys.lazy.js';
import { type Brands, resolveBrands } from './resolve-brands.js';
import type { Config } from './types.js';

/** Checks a config that has no further parts, outside a browser. Its `redirects` are the server's to check. */
export function checkWholeConfig(given: Config, warn: Warn): { config: Config; brands: Brands } {
  const checked = checkConfig({ ...given, redirects: undefined }, warn, { supports: supportsCss });
  const config = mergeDeep<Config>({}, checked);
  const brands = resolveBrands(config);
  checkBrandIds(config, brands, warn);
  checkMessageKeys(config, warn);
  checkLogos(brands, warn);
  return { config, brands };
}
