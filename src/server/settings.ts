import { checkWholeConfig } from '../core/config/check-whole.lazy.js';
import { resolveLocales } from '../core/config/locales.js';
import type { Brands } from '../core/config/resolve-brands.js';
import type { Config } from '../core/config/types.js';
import { httpUrl } from '../core/lib/urls.js';
import { isRecord } from '../core/lib/values.js';
import { createWarn, type Warn } from '../core/lib/warn.js';
import type { Locales } from '../i18n/locales.js';

/** All that follows from a config alone. */
export interface Settings {
  /** Checked, and without its redirects. */
  config: Config;
  brands: Brands;
  locales: Locales;
  /** The names of the brands' hosts. */
  hosts: Set<string>;
  warn: Warn;
}

const known = new WeakMap<Config, Settings>();

function readSettings(given: Config): Settings {
  if (!isRecord(given)) throw new TypeError(`bh-shell: the config must be an object, not ${String(given)}.`);
  const warn = createWarn();
  const { config, brands } = checkWholeConfig(given, warn);
  const names = [...brands.values()].flatMap(({ hosts, baseUrl }) => [
    hosts,
    httpUrl(baseUrl)?.hostname ?? [],
  ]);
  return { config, brands, locales: resolveLocales(config), hosts: new Set(names.flat()), warn };
}

/** A config object is read once, however many requests use it. */
export function settingsOf(config: Config): Settings {
  const settings = known.get(config) ?? readSettings(config);
  known.set(config, settings);
  return settings;
}
