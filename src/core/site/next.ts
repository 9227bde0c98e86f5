import type { Store } from '../lib/store.js';
import { httpUrl } from '../lib/urls.js';
import { linkUrl } from './links.js';
import { isSignInPage } from './login.js';
import type { Page } from './page.js';

type Parts = { store: Store; page: Page };

/** Where `next` may lead: a page of one of the brands' sites, else the home page. */
export function safeNext({ store, page }: Parts, next: unknown): string {
  const site = store.get(page.site);
  const { origin } = store.get(page.address);
  const brands = [...store.get(page.brands).values()];
  const url = next ? httpUrl(next, `${origin}/`) : undefined;
  const known =
    url &&
    ([origin, site.baseUrl, ...brands.map(({ baseUrl }) => baseUrl)].some(
      (base) => httpUrl(base)?.origin === url.origin,
    ) ||
      brands.some(({ hosts }) => hosts.includes(url.hostname)));
  return known && !isSignInPage(site, url.pathname.replace(/\/+/g, '/')) ? url.href : linkUrl(site, 'home');
}

/** Where to go after logging in: nowhere, unless the caller names a page or this one is only for signing in. */
export function destinationAfterLogin(shell: Parts, next: unknown): string | undefined {
  const { path, search } = shell.store.get(shell.page.address);
  if (next) return safeNext(shell, next);
  if (!isSignInPage(shell.store.get(shell.page.site), path)) return undefined;
  return safeNext(shell, new URLSearchParams(search).get('next'));
}
