import { type EndpointName, ENDPOINTS } from '../config/integrations.js';
import type { Foundation } from '../foundation/index.js';
import { httpUrl } from '../lib/urls.js';

/** The milliseconds that each attempt at a call gets. */
export const TIMEOUT = 5000;

/** A partner's page sends no cookies. */
export const credentialsOf = ({ store, page }: Foundation): RequestCredentials =>
  store.get(page.site).own ? 'same-origin' : 'omit';

const against = (base: string, path: string): string =>
  httpUrl(path)?.href ?? `${base}/${path.replace(/^\//, '')}`;

/** A URL as it is, or a path under the API's base. Never relative, which `<base href>` would redirect. */
export const apiUrl = ({ store, config, page }: Foundation, path: string): string =>
  against(store.get(config).apiBase ?? store.get(page.site).baseUrl, path);

export function endpointUrl(shell: Foundation, name: EndpointName): string {
  const { endpoints, webApiBase } = shell.store.get(shell.config);
  const path = endpoints?.[name] ?? ENDPOINTS[name];
  return name === 'logout'
    ? against(webApiBase ?? shell.store.get(shell.page.site).baseUrl, path)
    : apiUrl(shell, path);
}

/** Tokens go only to the API's origins, which by default are the site's own. */
export const mayReceiveTokens = (shell: Foundation, url: string): boolean =>
  [
    apiUrl(shell, '/'),
    ...(['user', 'refresh', 'logout'] as const).map((name) => endpointUrl(shell, name)),
  ].some((trusted) => httpUrl(trusted)?.origin === (httpUrl(url)?.origin ?? 'none'));
