import type { Warn } from '../lib/warn.js';
import { ACCOUNT_RULES } from './account.js';
import { brandIdRule, brandsRule } from './brands.js';
import { consentRule } from './consent.js';
import { cookiesRule } from './cookies.js';
import { endpointsRule } from './endpoints.js';
import { errorsRule } from './errors.js';
import { flagsRule } from './flags.js';
import { linksRule } from './links.js';
import { localeRule } from './locales.js';
import { maintenanceRule } from './maintenance.js';
import { MENU_RULES } from './menus.js';
import { messagesRule } from './messages.js';
import { anyObject, shape } from './rules.js';
import type { Config } from './types.js';
import { baseUrlRule, booleanRule, textOrNumberRule, textRule } from './value-rules.js';

export const configRule = shape<Config>({
  $schema: textRule,
  brand: brandIdRule,
  locale: localeRule,
  maintenance: maintenanceRule,
  brands: brandsRule,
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
  messages: messagesRule,
  redirects: anyObject,
});

/** The usable part of a config. Each part that is left out gets a warning. */
export const checkConfig = (input: unknown, warn: Warn): Config =>
  (configRule(input, 'config', warn) ?? {}) as Config;
