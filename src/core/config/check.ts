import type { Locales } from '../../i18n/locales.js';
import type { Warn } from '../lib/warn.js';
import { ACCOUNT_RULES } from './account.js';
import { brandIdRule, brandsRule } from './brands.js';
import { consentRule } from './consent.js';
import { cookiesRule } from './cookies.js';
import { endpointsRule } from './endpoints.js';
import { errorsRule } from './errors.js';
import { flagsRule } from './flags.js';
import { linksRule } from './links.js';
import { localeRule, localesRule, resolveLocales } from './locales.js';
import { maintenanceRule } from './maintenance.js';
import { MENU_RULES } from './menus.js';
import { mergeDeep } from './merge.js';
import { messagesRule } from './messages.js';
import { anyObject, list, shape, type Rule } from './rules.js';
import type { SupportsCss } from './theme.js';
import type { Config } from './types.js';
import { baseUrlRule, booleanRule, textOrNumberRule, textRule } from './value-rules.js';

export const configRule = (locales: Locales, supports: SupportsCss): Rule =>
  shape<Config>({
    $schema: textRule,
    brand: brandIdRule,
    locale: localeRule(locales),
    locales: localesRule,
    languages: list(localeRule(locales)),
    maintenance: maintenanceRule,
    brands: brandsRule(locales, supports),
    apiBase: baseUrlRule,
    webApiBase: baseUrlRule,
    endpoints: endpointsRule,
    links: linksRule,
    cookies: cookiesRule,
    consent: consentRule,
    ...ACCOUNT_RULES,
    ...MENU_RULES,
    flags: flagsRule,
    errors: errorsRule,
    prefetch: booleanRule,
    weChat: textRule,
    appBanner: textOrNumberRule,
    platformId: textOrNumberRule,
    messages: messagesRule(locales),
    redirects: anyObject,
  });

export const MAX_DEPTH = 32;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  !!value &&
  (!levels || Object.values(value).some((part) => isDeeperThan(levels - 1, part)));

interface Context {
  /** The config so far, whose added locales this part may name. */
  known?: Config;
  supports?: SupportsCss;
}

const askBrowser: SupportsCss = (property, value) => globalThis.CSS?.supports(property, value) ?? true;

/** The usable part of a config. Each part that is left out gets a warning. */
export function checkConfig(
  input: unknown,
  warn: Warn,
  { known, supports = askBrowser }: Context = {},
): Config {
  if (!anyObject(input, 'config', warn)) return {};
  const given = { ...(input as Record<string, unknown>) };
  for (const key of Object.keys(given)) {
    if (!isDeeperThan(MAX_DEPTH - 1, given[key])) continue;
    warn(`Ignored config.${key}: it is nested more than ${MAX_DEPTH} levels deep.`);
    given[key] = undefined;
  }
  // Read ahead, since other keys name them. Their faults are reported with the rest.
  const added = localesRule(given.locales, '', () => undefined) as Config['locales'];
  const locales = resolveLocales({ locales: mergeDeep(known?.locales ?? {}, added ?? {}) });
  return configRule(locales, supports)(given, 'config', warn) as Config;
}
