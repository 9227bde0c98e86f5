import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { isInSection, linkUrl } from '../../core/site/links.js';
import { loginUrl } from '../../core/site/login.js';

const linkFor = ({ name }: Modal): 'register' | 'login' => (name === 'CREATE_ACCOUNT' ? 'register' : 'login');

/** Whether signing in happens on a page instead of in the modal. On that page itself, going there would loop. */
export function signsInElsewhere({ store, config, page }: Shell, modal: Modal): boolean {
  const site = store.get(page.site);
  const isThere = isInSection(site, linkFor(modal), store.get(page.address).path);
  return !site.own || (store.get(config).auth?.login === 'redirect' && !isThere);
}

/** The page on the brand's site that does what the modal does. */
export function signInPageUrl({ store, config, page }: Shell, modal: Modal): string {
  const site = page.siteFor(store.get, modal.opener ?? {});
  const link = linkFor(modal);
  const comesBack = link === 'login' || store.get(config).auth?.login === 'redirect';
  return comesBack ? loginUrl(site, store.get(page.address), link) : linkUrl(site, link);
}
