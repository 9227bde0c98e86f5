import { cookieDomains } from '../core/cookies/header.js';
import { httpUrl } from '../core/lib/urls.js';
import type { Settings } from './settings.js';

const FORWARDED_HOST = 'X-Forwarded-Host';
const HOST_AND_PORT = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

export const hostNameOf = ({ hostname }: Pick<URL, 'hostname'>): string => hostname.replace(/\.$/, '');

function onHost(url: URL, header: string | null): URL | undefined {
  // Each proxy appends to the list, so the first is the visitor's.
  const host = header?.split(',')[0]?.trim() ?? '';
  if (host === url.host) return url;
  return HOST_AND_PORT.test(host)
    ? httpUrl(`${url.protocol}//${host}${url.pathname}${url.search}`)
    : undefined;
}

const isInBrandsDomain = (url: URL, { config, hosts }: Settings): boolean =>
  cookieDomains(hostNameOf(url)).some(
    (domain) => domain === config.cookies?.domain || hosts.has(domain) || hosts.has(`www.${domain}`),
  );

const isBrandHost =
  ({ hosts }: Settings) =>
  (url: URL): boolean =>
    hosts.has(hostNameOf(url));

/** The addresses that a cache tells apart by itself. Behind a proxy, and in Next.js, `request.url` has an internal host. */
function directUrls(request: Request): URL[] {
  const given = new URL(request.url);
  return [onHost(given, request.headers.get('Host')) ?? [], given].flat();
}

/**
 * The address that the visitor asked for. A header can only choose among the config's hosts, and
 * `X-Forwarded-Host`, which any visitor can send, comes last.
 */
export function publicUrl(request: Request, settings: Settings, isListed = isBrandHost(settings)): URL {
  const given = new URL(request.url);
  const candidates = directUrls(request).concat(onHost(given, request.headers.get(FORWARDED_HOST)) ?? []);
  return candidates.find(isListed) ?? candidates.find((url) => isInBrandsDomain(url, settings)) ?? given;
}

/** For `Vary`. It also counts where the request has no such header, since the next one may. */
export const hostHeaders = (
  request: Request,
  settings: Settings,
  isListed = isBrandHost(settings),
): string[] => (directUrls(request).some(isListed) ? [] : [FORWARDED_HOST]);
