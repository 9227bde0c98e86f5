import type { Locales } from '../../i18n/locales.js';
import { brandIdRule, brandsRule } from './brands.js';
import type { MakeRule } from './check-part.js';
import { groupsRule } from './consent.js';
import { cookiesRule } from './cookies.js';
import { linksRule } from './links.js';
import { localeRule, localesRule } from './locales.js';
import { maintenanceRule } from './maintenance.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import { messagesRule } from './messages.js';
import { anyObject, list, type Rule, shape } from './rules.js';
import type { SupportsCss } from './theme.js';
import { booleanRule, choiceRule, pathOrUrlRule, textOrNumberRule, textRule } from './value-rules.js';

type FirstKey =
  | 'brand'
  | 'locale'
  | 'locales'
  | 'languages'
  | 'maintenance'
  | 'brands'
  | 'links'
  | 'cookies'
  | 'weChat'
  | 'appBanner'
  | 'messages';

/** The keys that the loader reads whole. */
export const firstRules = (
  locales: Locales,
  supports: SupportsCss,
): Record<FirstKey | keyof MenusConfig, Rule> => ({
  brand: brandIdRule,
  locale: localeRule(locales),
  locales: localesRule,
  languages: list(localeRule(locales)),
  maintenance: maintenanceRule,
  brands: brandsRule(locales, supports),
  links: linksRule,
  cookies: cookiesRule,
  ...MENU_RULES,
  weChat: textRule,
  appBanner: textOrNumberRule,
  messages: messagesRule(locales),
});

/** All that the loader reads of a config. The other keys, and every warning, wait for the first chunk. */
export const loaderRule: MakeRule = (locales, supports) =>
  shape({
    ...firstRules(locales, supports),
    consent: shape({ revision: textOrNumberRule, groups: groupsRule }),
    endpoints: shape({ consent: pathOrUrlRule }),
    auth: shape({ login: choiceRule(['modal', 'redirect']), httpOnlyRefresh: booleanRule }),
    flags: shape({ clientId: textRule, bootstrap: anyObject }),
  });
