import type { LinkName } from '../config/links.js';
import type { Address } from '../env/address.js';
import { httpUrl } from '../lib/urls.js';
import { isInSection, linkUrl } from './links.js';
import { splitPage } from './paths.js';
import type { Site } from './site.js';

/** These arrival parameters are secrets or personal, so they are never passed on. */
export const withoutSecrets = (search: string): string =>
  search.replace(/[?&](reset-token|ecid)=[^&]*/g, '').replace(/^&/, '?');

/** Whether a path is that of a link, on whichever of the brand's hosts the link names. */
function isPageOf(site: Site, name: LinkName, path: string): boolean {
  const pageOf = (whole: string): string => splitPage(site, whole.replace(/\/?$/, '/')).path;
  const page = pageOf(httpUrl(site.brand.links[name])?.pathname ?? '/');
  return isInSection(site, name, path) || (page !== '/' && page === pageOf(path));
}

export const isLogoutPage = (site: Site, path: string): boolean => isPageOf(site, 'logout', path);

/** Coming back to one of these after logging in would loop, or undo it. */
export const isSignInPage = (site: Site, path: string): boolean =>
  (['login', 'logout', 'register'] as const).some((name) => isPageOf(site, name, path));

/** The login or registration page, with the way back to this one. */
export function loginUrl(site: Site, address: Address, page: 'login' | 'register' = 'login'): string {
  const login = linkUrl(site, page);
  const here = site.own && !isSignInPage(site, address.path);
  const next = here ? address.origin + address.path + withoutSecrets(address.search) : linkUrl(site, 'home');
  const loginOrigin = /^https?:\/\/[^/]+/.exec(login)?.[0] ?? '';
  const shortest = next.startsWith(`${loginOrigin}/`) ? next.slice(loginOrigin.length) : next;
  return `${login}${login.includes('?') ? '&' : '?'}next=${encodeURIComponent(shortest)}`;
}
