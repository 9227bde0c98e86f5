import { LOCALES, matchLocale } from '../../i18n/locales.js';
import { PAINTED_TEXTS } from '../../i18n/translate.js';
import { BASE_THEME } from '../../themes/themes.js';
import { CONSENT_GROUPS } from '../consent/groups.js';
import { COOKIE_NAMES } from '../cookies/names.js';
import type { Env } from '../env.js';
import { ENDPOINTS } from '../http/endpoints.js';
import { MAINTENANCE_MODES, maintenanceOf } from '../maintenance.js';
import { baseUrlOf, httpUrl } from '../routes/address.js';
import { LINKS } from '../routes/links.js';
import { messageRule } from './messages.js';
import { anyObject, keyed, list, matching, oneOfText, record, rule, shape, type Rule } from './rules.js';
import type { BrandConfig, Config, ErrorsConfig, FlagsConfig } from './types.js';

const lowerCase = (text: string): string => text.toLowerCase();

const text = matching('a text', /./);
const id = matching('a brand id', /./, lowerCase);
const textOrNumber: Rule = (value, path, warn) =>
  typeof value === 'number' ? value : text(value, path, warn);
const host = matching('a host name such as example.com', /^\.?[\w-]+(\.[\w-]+)*$/, (name) =>
  lowerCase(name).replace(/^\./, ''),
);
const url = rule('an http(s) URL', (value) => httpUrl(value)?.href);
const linkTo = (pattern: RegExp): Rule =>
  rule('an http(s) URL or a path', (value) =>
    typeof value === 'string' && pattern.test(value) ? value : httpUrl(value)?.href,
  );
const pathOrUrl = linkTo(/^\/(?![/\\\s])/);
const links = keyed(Object.keys(LINKS), () => linkTo(/^(\/(?![/\\\s])|mailto:|tel:)/));

export const localeRule = rule(oneOfText(LOCALES), (value) =>
  typeof value === 'string' ? matchLocale(value) : undefined,
);
export const maintenanceRule = rule(oneOfText(MAINTENANCE_MODES), maintenanceOf);
export const baseUrlRule = rule('an http(s) URL such as https://www.example.com', baseUrlOf);

const brand = shape<BrandConfig>({
  extends: id,
  baseUrl: baseUrlRule,
  hosts: list(host),
  name: text,
  logo: linkTo(/^(\/(?![/\\\s])|data:image\/)/),
  theme: keyed(Object.keys(BASE_THEME), () => matching('a CSS value', /^[^<>{};\\]+$/)),
  links,
  defaultLocale: localeRule,
});

// No text of the lazy screens has a placeholder, so the loader can check them without having them.
const messages = record(
  'a message key',
  (key) => key,
  (key) => messageRule(Object.hasOwn(PAINTED_TEXTS.en, key) ? (PAINTED_TEXTS.en[key] as string) : ''),
);

const config = shape<Config>({
  $schema: text,
  brand: id,
  locale: localeRule,
  maintenance: maintenanceRule,
  brands: record('a brand id', lowerCase, () => brand),
  apiBase: baseUrlRule,
  webApiBase: baseUrlRule,
  endpoints: keyed(Object.keys(ENDPOINTS), () => pathOrUrl),
  links,
  cookies: shape({ domain: host, names: keyed(COOKIE_NAMES, () => matching('a cookie name', /^[\w.-]+$/)) }),
  consent: shape({ revision: textOrNumber, clear: keyed(CONSENT_GROUPS, () => list(text)) }),
  flags: shape<FlagsConfig>({
    clientId: text,
    baseUrl: baseUrlRule,
    streamUrl: baseUrlRule,
    eventsUrl: baseUrlRule,
    bootstrap: anyObject,
    context: anyObject,
  }),
  errors: shape<ErrorsConfig>({ dsn: url, domains: list(host), preprodHost: host, previewDomain: host }),
  chat: text,
  weChat: text,
  appBanner: textOrNumber,
  platformId: textOrNumber,
  messages: record(oneOfText(LOCALES), matchLocale, () => messages),
  redirects: anyObject,
});

/** The usable part of a config. Each part that is left out gets a warning. */
export const checkConfig = (input: unknown, warn: Env['warn']): Config =>
  (config(input, 'config', warn) ?? {}) as Config;
