import type { painted, screens } from '../../i18n/catalogues/en.js';
import type { Locale } from '../../i18n/locales.js';
import type { IDENTITIES } from '../../themes/identities.js';
import type { Theme } from '../../themes/themes.js';
import type { ConsentGroup } from '../consent/groups.js';
import type { CookieName } from '../cookies/names.js';
import type { EndpointName } from '../http/endpoints.js';
import type { LinkName } from '../routes/links.js';
import type { RedirectsConfig } from './redirects.js';

export type Maintenance = 'off' | 'partial' | 'full';

/** Any text, of which editors suggest the known ones. */
type Suggested<Known> = Known | (string & {});
export type BrandId = Suggested<keyof typeof IDENTITIES>;
export type LocaleTag = Suggested<Locale>;
export type MessageKey = keyof typeof painted | keyof typeof screens;

/** Settings to merge in, where null unsets a key. */
export type Changes<Settings> = Settings extends string | number | boolean | unknown[]
  ? Settings
  : unknown extends Settings
    ? unknown
    : { [Key in keyof Settings]?: Changes<Settings[Key]> | null };

/** A URL, or a path under the brand's base URL, for each link to replace. */
export type Links = Partial<Record<LinkName, string>>;

export interface BrandConfig {
  /** The brand that this one starts from. A new brand id needs it. */
  extends?: BrandId;
  /** Where the brand's site lives. Default: the page's origin. */
  baseUrl?: string;
  /** Host names that show this brand and count as its own pages. */
  hosts?: string[];
  /** The name in the wordmark, the copyright and page titles. */
  name?: string;
  /** The URL of an image to show in place of the wordmark. */
  logo?: string;
  /** Token values, named as the `--bh-*` properties without that prefix. */
  theme?: Partial<Theme>;
  /** Links to replace for this brand alone. */
  links?: Links;
  /** The language whose paths have no prefix. */
  defaultLocale?: LocaleTag;
}

export interface FlagsConfig {
  /** The LaunchDarkly client-side id. Without it no SDK loads. */
  clientId?: string;
  /** Where flags are evaluated. Default: LaunchDarkly's. */
  baseUrl?: string;
  /** Where changes are streamed from. Default: LaunchDarkly's. */
  streamUrl?: string;
  /** Where events go. Default: LaunchDarkly's. */
  eventsUrl?: string;
  /** Flag values to use until the service has answered. */
  bootstrap?: Record<string, unknown>;
  /** Extra attributes for the flag context. By default no name, email or IP is sent. */
  context?: Record<string, unknown>;
}

export interface ErrorsConfig {
  /** The Sentry DSN. Without it no SDK loads. */
  dsn?: string;
  /** Uncaught errors are reported only from scripts on these domains and their subdomains. */
  domains?: string[];
  /** The host whose reports get the environment `preprod`. */
  preprodHost?: string;
  /** The domain whose reports get the environment `vercel`. */
  previewDomain?: string;
}

/** The shell's settings, the same in the browser and on the server. */
export interface Config {
  /** The address of the JSON Schema, for editors. The shell ignores it. */
  $schema?: string;
  /** The page's brand id. */
  brand?: BrandId;
  /** The page's locale: en, fr, nl-be, zh-cn or zh-hk. */
  locale?: LocaleTag;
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
  cookies?: {
    /** The cookies' domain. Default: the widest that the browser accepts. */
    domain?: string;
    /** Another name for each cookie to rename. */
    names?: Partial<Record<CookieName, string>>;
  };
  consent?: {
    /** Change it to ask every visitor again. */
    revision?: string | number;
    /** The host's cookie names to delete when a group is refused; `*` is a wildcard. */
    clear?: Partial<Record<ConsentGroup, string[]>>;
  };
  flags?: FlagsConfig;
  errors?: ErrorsConfig;
  /** Intercom's app id. */
  chat?: string;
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
