import { checkBrandIds } from '../core/config/brand-ids.js';
import { checkConfig } from '../core/config/check.js';
import { mergeDeep } from '../core/config/merge.js';
import { checkMessageKeys } from '../core/config/message-keys.lazy.js';
import { type Brands, resolveBrands } from '../core/config/resolve-brands.js';
import type { Config } from '../core/config/types.js';
import { httpUrl } from '../core/lib/urls.js';
import { isRecord } from '../core/lib/values.js';
import { createWarn, type Warn } from '../core/lib/warn.js';

/** All that follows from a config alone. */
export interface Settings {
  config: Config;
  brands: Brands;
  /** The names of the brands' hosts. */
  hosts: Set<string>;
  warn: Warn;
}

const known = new WeakMap<Config, Settings>();

function readSettings(given: Config): Settings {
  if (!isRecord(given)) throw new TypeError(`bh-shell: the config must be an object, not ${String(given)}.`);
  const warn = createWarn();
  // The redirect tables may be huge, and have checks of their own.
  const config = mergeDeep<Config>({}, checkConfig({ ...given, redirects: undefined }, warn));
  const brands = resolveBrands(config);
  checkBrandIds(config, brands, warn);
  checkMessageKeys(config, warn);
  const names = [...brands.values()].flatMap(({ hosts, baseUrl }) => [
    hosts,
    httpUrl(baseUrl)?.hostname ?? [],
  ]);
  return { config, brands, hosts: new Set(names.flat()), warn };
}

/** A config object is read once, however many requests use it. */
export function settingsOf(config: Config): Settings {
  const settings = known.get(config) ?? readSettings(config);
  known.set(config, settings);
  return settings;
}
