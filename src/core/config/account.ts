import { isRecord } from '../lib/values.js';
import { type Rule, shape } from './rules.js';
import { type LocalText, localTextRule } from './texts.js';
import { booleanRule, choiceRule, textRule } from './value-rules.js';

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
