import type { LocaleDetails } from '../../i18n/locales.js';
import type { AccountConfig } from './account.js';
import type { BrandConfig, BrandId } from './brands.js';
import type { ConsentConfig } from './consent.js';
import type { CookiesConfig } from './cookies.js';
import type { EndpointName } from './endpoints.js';
import type { ErrorsConfig } from './errors.js';
import type { FlagsConfig } from './flags.js';
import type { Links } from './links.js';
import type { LocaleTag } from './locales.js';
import type { Maintenance } from './maintenance.js';
import type { MenusConfig } from './menus.js';
import type { MessageKey } from './messages.js';
import type { RedirectsConfig } from './redirects.js';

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
  /** Where calls go. Default: the brand's base URL. */
  apiBase?: string;
  /** Where the logout call goes. Default: the brand's base URL. */
  webApiBase?: string;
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
