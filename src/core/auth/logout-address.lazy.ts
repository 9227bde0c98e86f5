import type { Address } from '../env/address.js';
import { httpUrl } from '../lib/urls.js';
import { linkUrl } from '../site/links.js';
import { splitPage } from '../site/paths.js';
import type { Site } from '../site/site.js';

/** Whether this is the very page that "Log out" links to, in any locale. `/account/?logout` is not `/account/`. */
export function isLogoutAddress(site: Site, address: Address): boolean {
  const link = httpUrl(linkUrl(site, 'logout'));
  if (!link || link.origin !== address.origin || link.hash) return false;
  const pageOf = (path: string): string => splitPage(site, path.replace(/\/?$/, '/')).path;
  const query = new URLSearchParams(address.search);
  const isHomePage = pageOf(link.pathname) === '/' && !link.search;
  return (
    !isHomePage &&
    pageOf(link.pathname) === pageOf(address.path) &&
    [...link.searchParams].every(([name, value]) => query.get(name) === value)
  );
}
