import type { LinkName } from '../config/links.js';
import type { Address } from '../env/address.js';
import { httpUrl, withoutParameters } from '../lib/urls.js';
import { isInSection, linkUrl, splitPage } from './links.js';
import type { Site } from './site.js';

export const RESET_TOKEN = 'reset-token';

/** These arrival parameters are secrets or personal, so they are never passed on. */
export const withoutSecrets = (part: string): string => withoutParameters(part, RESET_TOKEN, 'ecid');

const pageOf = (site: Site, path: string): string => splitPage(site, path.replace(/\/?$/, '/')).path;

/** Whether a path is that of a link, on whichever of the brand's hosts the link names. */
function isPageOf(site: Site, name: LinkName, path: string): boolean {
  const page = pageOf(site, httpUrl(site.brand.links[name])?.pathname ?? '/');
  return isInSection(site, name, path) || (page !== '/' && page === pageOf(site, path));
}

export const isLogoutPage = (site: Site, path: string): boolean => isPageOf(site, 'logout', path);

/** Coming back to one of these after logging in would loop, or undo it. */
export const isSignInPage = (site: Site, path: string): boolean =>
  (['login', 'logout', 'register'] as const).some((name) => isPageOf(site, name, path));

/** The login or registration page, with the way back to this one. */
export function loginUrl(site: Site, address: Address, page: 'login' | 'register' = 'login'): string {
  const login = linkUrl(site, page);
  const here = site.own && !isSignInPage(site, address.path);
  const { origin, path, search, hash = '' } = address;
  const next = here ? origin + path + withoutSecrets(search) + withoutSecrets(hash) : linkUrl(site, 'home');
  const loginOrigin = /^https?:\/\/[^/]+/.exec(login)?.[0] ?? '';
  const shortest = next.startsWith(`${loginOrigin}/`) ? next.slice(loginOrigin.length) : next;
  return `${login}${login.includes('?') ? '&' : '?'}next=${encodeURIComponent(shortest)}`;
}

/** Whether this is the very page that "Log out" links to, in any locale. `/account/?logout` is not `/account/`. */
export function isLogoutAddress(site: Site, address: Address): boolean {
  const link = httpUrl(linkUrl(site, 'logout'));
  if (!link || link.origin !== address.origin || link.hash) return false;
  const query = new URLSearchParams(address.search);
  const isHomePage = pageOf(site, link.pathname) === '/' && !link.search;
  return (
    !isHomePage &&
    pageOf(site, link.pathname) === pageOf(site, address.path) &&
    [...link.searchParams].every(([name, value]) => query.get(name) === value)
  );
}
