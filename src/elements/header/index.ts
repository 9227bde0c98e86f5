import { maintenanceOf } from '../../core/maintenance.js';
import { localPath, type Address } from '../../core/routes/address.js';
import { isUntranslated } from '../../core/routes/languages.js';
import type { Definition } from '../base/definition.js';
import { actions } from './actions.js';
import css from './header.css?inline';
import { connectMenus } from './menus.js';
import { HeaderView, type HeaderProps } from './view.js';

function atPath(address: Address, currentPath: string | undefined): Address {
  if (!currentPath) return address;
  const [, path = '', search = ''] = /^([^?#]*)([^#]*)/.exec(currentPath) ?? [];
  return { ...address, path: localPath(path), search };
}

/**
 * The site's header: logo, navigation, search, account links, language menu, currency button and banners.
 *
 * @slot logo - Replaces the wordmark, inside the link to the home page.
 * @csspart header - The whole header.
 * @csspart banner - The maintenance banner and the language banner.
 * @csspart logo - The link to the home page.
 * @csspart search - The search form.
 * @csspart navigation - The main navigation.
 * @csspart currency - The currency button.
 * @csspart account - The account links.
 * @csspart progress - The progress bar, during a navigation.
 * @fires bh-navigate
 */
export const header: Definition<HeaderProps> = {
  tag: 'bh-header',
  attributes: ['maintenance', 'current-path', 'page-lang', 'skip-to'],
  css,
  view: HeaderView,
  container({ shell, get, site, attributes }) {
    const address = atPath(get(shell.page.address), attributes['current-path']);
    return {
      site,
      address,
      loggedIn: site.own && get(shell.auth.loggedIn),
      currency: get(shell.currency.code),
      maintenance: maintenanceOf(attributes.maintenance) ?? get(shell.maintenance),
      untranslated: isUntranslated(site, address.path, attributes['page-lang'] || address.lang),
      navigating: get(shell.progress.running),
      skipTo: attributes['skip-to']?.replace('#', '') || 'main',
    };
  },
  actions,
  connect: connectMenus,
};
