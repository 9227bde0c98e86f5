import { httpUrl } from '../lib/urls.js';
import { isRecord } from '../lib/values.js';
import {
  baseUrlRule,
  booleanRule,
  choiceRule,
  dataRule,
  hostRule,
  HTTP,
  keyed,
  list,
  matching,
  pathOrUrlRule,
  type Rule,
  shape,
  textRule,
} from './rules.js';
import { type LocalText, localTextRule } from './texts.js';

export const ENDPOINTS = {
  rates: '/api/geoip/v1/currency-rates/',
  region: '/api/geoip/v1/region/',
  session: '/api/session/',
  user: '/api/v2/client/token/',
  refresh: '/api/token/refresh/',
  signup: '/api/marketing/signup/',
  logout: '/api/auth/logout/',
  login: '/api/token/',
  loginCode: '/api/token/code/',
  register: '/api/account/register/',
  passwordReset: '/api/account/password-reset/',
  passwordResetComplete: '/api/account/password-reset/complete/',
  // These calls are made only where the config names them.
  resendCode: '',
  platformLogout: '',
  suggest: '',
  consent: '',
};
export type EndpointName = keyof typeof ENDPOINTS;

export const endpointsRule = keyed(Object.keys(ENDPOINTS), () => pathOrUrlRule);

export interface AuthConfig {
  /** `redirect` sends every sign-in and registration to `links.login` or `links.register`. Default: `modal`. */
  login?: 'modal' | 'redirect';
  /** The login form's first field, and its key in the call. Default: `email`. */
  identifier?: 'email' | 'username';
  /** The backend keeps the refresh token in an HttpOnly cookie of its own. */
  httpOnlyRefresh?: boolean;
  /** The backend's rule for passwords, shown under each field for a new one. */
  passwordHint?: LocalText;
}

export interface ChatConfig {
  /** Intercom's app id. */
  appId?: string;
  /** Where Intercom hosts the workspace; `ap` is Australia. Default: `us`. */
  region?: 'us' | 'eu' | 'ap';
}

export interface AccountConfig {
  /** How visitors sign in. */
  auth?: AuthConfig;
  /** Intercom's app id, alone or with a region. */
  chat?: string | ChatConfig;
}

const chatRule = shape<ChatConfig>({ appId: textRule, region: choiceRule(['us', 'eu', 'ap']) });

export const ACCOUNT_RULES: Record<keyof AccountConfig, Rule> = {
  auth: shape<AuthConfig>({
    login: choiceRule(['modal', 'redirect']),
    identifier: choiceRule(['email', 'username']),
    httpOnlyRefresh: booleanRule,
    passwordHint: localTextRule,
  }),
  chat: (value, ...rest) => (isRecord(value) ? chatRule : textRule)(value, ...rest),
};

interface FlagSubject {
  key: string;
  [attribute: string]: unknown;
}

/** Whom flags are evaluated for, as LaunchDarkly takes it. */
export type FlagContext =
  ({ kind: 'user' } & FlagSubject) | { kind: 'multi'; user: FlagSubject; visitor: FlagSubject };

export type HashContext = (context: FlagContext) => string | Promise<string>;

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
  /** Sends the context in the body of a `REPORT` request, and not in the URL. */
  useReport?: boolean;
  /** Asks for the reason of each value, which evaluation events then carry. */
  withReasons?: boolean;
  /** The hash of the visitor's context, for LaunchDarkly's secure mode, or a function that gives it for each context. */
  hash?: string | HashContext;
}

export const flagsRule = shape<FlagsConfig>({
  clientId: textRule,
  baseUrl: baseUrlRule,
  streamUrl: baseUrlRule,
  eventsUrl: baseUrlRule,
  bootstrap: dataRule,
  context: dataRule,
  useReport: booleanRule,
  withReasons: booleanRule,
  hash: (value, ...rest) => (typeof value === 'function' ? value : textRule(value, ...rest)),
});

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

function readDsn(text: string): string | undefined {
  const href = httpUrl(text)?.href ?? '';
  return /^https?:\/\/\w+(:\w*)?@.+\/\d+$/.test(href) ? href : undefined;
}

export const errorsRule = shape<ErrorsConfig>({
  dsn: matching('a DSN such as https://key@example.com/1', HTTP, readDsn),
  domains: list(hostRule),
  preprodHost: hostRule,
  previewDomain: hostRule,
});
