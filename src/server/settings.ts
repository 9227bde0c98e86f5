import { applyConfig, type Config } from '../core/config/index.js';
import { resolveLocales } from '../core/config/locales.js';
import { checkMessageKeys } from '../core/config/message-keys.lazy.js';
import { checkBrandIds, checkConsentGroups, checkLogos } from '../core/config/references.lazy.js';
import { type Brands, resolveBrands } from '../core/config/resolve-brands.js';
import type { Checker } from '../core/config/rules.js';
import { httpUrl } from '../core/lib/urls.js';
import { isRecord } from '../core/lib/values.js';
import { createWarn, type Warn } from '../core/lib/warn.js';
import type { Locales } from '../i18n/locales.js';
import { supportsCss } from './css-values.js';
import type { HashContext } from '../core/config/integrations.js';

/** All that follows from a config alone. */
export interface Settings {
  /** Checked, and without its redirects. */
  config: Config;
  brands: Brands;
  locales: Locales;
  /** The names of the brands' hosts. */
  hosts: Set<string>;
  warn: Warn;
  /** `flags.hash`, where it is a function. It holds a secret, so it stays out of `config`, which pages get. */
  hashContext?: HashContext;
}

/** Checks a config that has no further parts, outside a browser. Its `redirects` are for `readRouting`. */
export function checkWholeConfig(
  given: Config,
  checker: Checker,
): Pick<Settings, 'config' | 'brands' | 'locales'> {
  const { report } = checker;
  const config = applyConfig({}, { ...given, redirects: undefined }, { ...checker, supportsCss });
  const brands = resolveBrands(config);
  checkBrandIds(config, brands, report);
  checkConsentGroups(config, report);
  checkMessageKeys(config, report);
  checkLogos(brands, report);
  return { config, brands, locales: resolveLocales(config) };
}

const known = new WeakMap<Config, Settings>();

function readSettings(given: Config, warn: Warn): Settings {
  if (!isRecord(given)) throw new TypeError(`bh-shell: the config must be an object, not ${String(given)}.`);
  const { hash, ...flags } = (given as Config).flags ?? {};
  const hashContext = typeof hash === 'function' ? hash : undefined;
  const { config, brands, locales } = checkWholeConfig(hashContext ? { ...given, flags } : given, {
    report: warn,
  });
  const names = [...brands.values()].flatMap(({ hosts, baseUrl }) => [
    hosts,
    httpUrl(baseUrl)?.hostname ?? [],
  ]);
  return { config, brands, locales, hosts: new Set(names.flat()), warn, hashContext };
}

/** A config object is read once, however many requests use it. */
export function settingsOf(config: Config, warn?: Warn): Settings {
  const settings = known.get(config) ?? readSettings(config, warn ?? createWarn());
  known.set(config, settings);
  return settings;
}
