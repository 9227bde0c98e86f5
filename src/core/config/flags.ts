import { anyObject, shape } from './rules.js';
import { baseUrlRule, booleanRule, textRule } from './value-rules.js';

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
  /** The hash of the visitor's context, for LaunchDarkly's secure mode. */
  hash?: string;
}

export const flagsRule = shape<FlagsConfig>({
  clientId: textRule,
  baseUrl: baseUrlRule,
  streamUrl: baseUrlRule,
  eventsUrl: baseUrlRule,
  bootstrap: anyObject,
  context: anyObject,
  useReport: booleanRule,
  withReasons: booleanRule,
  hash: textRule,
});
