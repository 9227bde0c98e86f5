import type { LocaleDetails } from '../../i18n/locales.js';
import { isRecord, MAX_DEPTH } from '../lib/values.js';
import { type BrandConfig, type BrandId, brandIdRule, brandsRule } from './brands.js';
import { type ConsentConfig, consentRule } from './consent.js';
import { type CookiesConfig, cookiesRule } from './cookies.js';
import { type Links, linksRule } from './links.js';
import { localeRule, localesRule, type LocaleTag, resolveLocales } from './locales.js';
import { type Maintenance, maintenanceRule } from './maintenance.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import type { RedirectsConfig } from './redirects.js';
import {
  baseUrlRule,
  booleanRule,
  type Checker,
  list,
  matching,
  objectRule,
  shape,
  textOrNumberRule,
  textRule,
  pathOrUrlRule,
  type Rule,
  SILENT,
} from './rules.js';
import {
  ACCOUNT_RULES,
  type AccountConfig,
  type EndpointName,
  endpointsRule,
  type ErrorsConfig,
  errorsRule,
  type FlagsConfig,
  flagsRule,
} from './integrations.js';
import { type MessageKey, messagesRule } from './texts.js';
import type { Announcement } from './announcement.js';

/** Settings to merge in, where null unsets a key. */
export type Changes<Settings> = Settings extends string | number | boolean | unknown[]
  ? Settings
  : unknown extends Settings
    ? unknown
    : { [Key in keyof Settings]?: Changes<Settings[Key]> | null };

/** The shell's settings, the same in the browser and on the server. */
export interface Config extends AccountConfig, MenusConfig {
  /** The address of the JSON Schema, for editors. The shell ignores it. */
  $schema?: string;
  /** The page's brand id. */
  brand?: BrandId;
  /** The page's locale: en, fr, nl-be, zh-cn, zh-hk, or one of `locales`. */
  locale?: LocaleTag;
  /** Further locales, by id. Their texts come from `messages`, else from English. */
  locales?: Record<string, Partial<LocaleDetails>>;
  /** The locales that the language menu and the `hreflang` links offer. Fewer than two means no menu. */
  languages?: LocaleTag[];
  /** The maintenance mode. It outranks the `maintenance-mode` flag. */
  maintenance?: Maintenance;
  /** Each brand's settings, by id. A new id adds a brand. */
  brands?: Record<string, BrandConfig>;
  /** A URL, or a path under the base URL, of a JSON file whose menus, announcement and texts merge over these. */
  contentUrl?: string;
  /** The URL or path of the folder with `chunks` and `assets`, where a page moves or merges the script. Default: the script's. */
  filesUrl?: string;
  /** Where calls go. Default: the brand's base URL. */
  apiBase?: string;
  /** Where the logout call goes. Default: the brand's base URL. */
  webApiBase?: string;
  /** Where `createHandler` answers. It then keeps the refresh token, and shares the sign-in among the brands. */
  handlerUrl?: string;
  /** A path or URL for each call to move. */
  endpoints?: Partial<Record<EndpointName, string>>;
  /** A URL, or a path under the base URL, for each link to replace in every brand. */
  links?: Links;
  cookies?: CookiesConfig;
  consent?: ConsentConfig;
  flags?: FlagsConfig;
  errors?: ErrorsConfig;
  /** `false` switches off the prefetching of the shell's links, for a router that does its own. */
  prefetch?: boolean;
  /** The link that the WeChat QR code holds. */
  weChat?: string;
  /** The mobile app's App Store id. */
  appBanner?: string | number;
  /** The data layer's platform id. */
  platformId?: string | number;
  /** Replacement texts, by locale and key. */
  messages?: Record<string, Partial<Record<MessageKey, string>>>;
  /** Server only: the old sites' hosts and tables. */
  redirects?: RedirectsConfig;
}

/** All that a QR code holds at our level of error correction. */
const QR_CODE_BYTES = 2331;

export const configRule = shape<Config>({
  brand: brandIdRule,
  locale: localeRule,
  locales: localesRule,
  languages: list(localeRule),
  maintenance: maintenanceRule,
  brands: brandsRule,
  links: linksRule,
  cookies: cookiesRule,
  ...MENU_RULES,
  weChat: matching(`a text of at most ${QR_CODE_BYTES} bytes`, /./, (text) =>
    new TextEncoder().encode(text).length > QR_CODE_BYTES ? undefined : text,
  ),
  appBanner: textOrNumberRule,
  messages: messagesRule,
  $schema: textRule,
  contentUrl: pathOrUrlRule,
  filesUrl: pathOrUrlRule,
  apiBase: baseUrlRule,
  webApiBase: baseUrlRule,
  handlerUrl: baseUrlRule,
  endpoints: endpointsRule,
  consent: consentRule,
  ...ACCOUNT_RULES,
  flags: flagsRule,
  errors: errorsRule,
  prefetch: booleanRule,
  platformId: textOrNumberRule,
  // Only the server has their rules, and only it reads them.
  redirects: (...given) => void objectRule(...given),
});

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  !!value &&
  (!levels || Object.values(value).some((part) => isDeeperThan(levels - 1, part)));

/** Merges objects deeply. Lists are replaced whole, and null unsets a key. */
export function mergeDeep<Value extends object>(base: Value, changes: Value): Value {
  const merged = { ...base } as Record<string, unknown>;
  for (const [key, change] of Object.entries(changes)) {
    if (key === '__proto__') continue;
    const current = merged[key];
    if (change === null) Reflect.deleteProperty(merged, key);
    else merged[key] = isRecord(change) ? mergeDeep(isRecord(current) ? current : {}, change) : change;
  }
  return merged as Value;
}

/** An announcement is replaced whole, or a new one would inherit the old one's end. Its null stays, and means none. */
function replaceAnnouncement(merged: MenusConfig | undefined, changes: MenusConfig | null): void {
  if (merged && changes?.announcement !== undefined)
    merged.announcement = changes.announcement && mergeDeep({} as Announcement, changes.announcement);
}

/** The config so far, with the usable part of the changes merged in. The result shares no object with them. */
export function applyConfig(
  known: Config,
  changes: unknown,
  checker: Checker,
  [rule, path]: [Rule, string] = [configRule, 'config'],
): Config {
  if (!objectRule(changes, path, checker)) return known;
  const given = { ...(changes as Record<string, unknown>) };
  for (const key of Object.keys(given)) {
    if (!isDeeperThan(MAX_DEPTH - 1, given[key])) continue;
    checker.report({ path: `${path}.${key}`, expected: `no more than ${MAX_DEPTH} levels of nesting` });
    given[key] = undefined;
  }
  // Read ahead, since other keys name them. Their problems are reported with the rest.
  const added = rule === configRule ? (localesRule(given.locales, '', SILENT) as Config['locales']) : {};
  const locales = resolveLocales({ locales: mergeDeep(known.locales ?? {}, added ?? {}) });
  const checked = rule(given, path, { ...checker, locales }) as Config;
  const merged = mergeDeep(known, checked);
  replaceAnnouncement(merged, checked);
  for (const [id, brand] of Object.entries(checked.brands ?? {}))
    replaceAnnouncement(merged.brands?.[id], brand);
  return merged;
}
