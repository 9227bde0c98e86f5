import { cookieDomains } from '../core/cookies/header.js';
import { httpUrl } from '../core/lib/urls.js';
import type { Settings } from './settings.js';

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

/**
 * The address that the visitor asked for. Behind a proxy, and in Next.js, `request.url` has an internal host.
 * A header can only choose among the config's hosts, and `X-Forwarded-Host`, which any visitor can send,
 * comes last.
 */
export function publicUrl(
  request: Request,
  settings: Settings,
  isListed = (url: URL): boolean => settings.hosts.has(hostNameOf(url)),
): URL {
  const given = new URL(request.url);
  const candidates = [
    onHost(given, request.headers.get('Host')),
    given,
    onHost(given, request.headers.get('X-Forwarded-Host')),
  ].filter((url) => url !== undefined);
  return candidates.find(isListed) ?? candidates.find((url) => isInBrandsDomain(url, settings)) ?? given;
}
