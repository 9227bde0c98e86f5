import { list, shape } from './rules.js';
import { hostRule, urlRule } from './value-rules.js';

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

export const errorsRule = shape<ErrorsConfig>({
  dsn: urlRule,
  domains: list(hostRule),
  preprodHost: hostRule,
  previewDomain: hostRule,
});
