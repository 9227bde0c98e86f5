export interface RedirectsConfig {
  /** The locale that redirects lead to when the request has no prefix. Default: nl-be. */
  legacyLocale?: string;
  /** Switches the auction id substitutions on. */
  production?: boolean;
}
