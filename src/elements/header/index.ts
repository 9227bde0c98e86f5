import { choiceRule } from '../../core/config/rules.js';
import { reportUse } from '../analytics/report.js';
import { atom } from 'jotai/vanilla';
import { type Maintenance, maintenanceOf, maintenanceRule } from '../../core/config/maintenance.js';
import type { Address } from '../../core/env/address.js';
import type { Chunk } from '../../core/foundation/chunks.js';
import { whenTrue } from '../../core/lib/store.js';
import { localPath } from '../../core/lib/urls.js';
import { isUntranslated } from '../../core/site/languages.js';
import type { CommonAttributes, Connection, Definition } from '../runtime/definition.js';
import { isOn, isSimple, variantRule } from '../ui/variant.js';
import { actions, connectLanguages, followScope } from './actions.js';
import css from './header.css?inline';
import { connectMenus, unfolded } from './menus.js';
import navigationCss from './navigation.css?inline';
import { markFailedPictures } from './navigation.js';
import overlayCss from './overlay.css?inline';
import toolsCss from './tools.css?inline';
import { type HeaderProps, HeaderView } from './view.js';
import { followSchedule, announcementToShow } from './announcement.js';

export interface HeaderAttributes extends CommonAttributes {
  /** `simple` keeps only the logo, skip link, banners and account links, for checkout and live bidding. */
  variant?: 'simple';
  /** `partial` shows a banner; `full` also puts a notice in place of account links and newsletter. */
  maintenance?: Maintenance;
  /** The path that decides the active item, `next` and the language links. Default: the address bar's. */
  'current-path'?: string;
  /** The language that the page is written in, for the language banner. Default: `<html lang>`. */
  'page-lang'?: string;
  /** The id or selector of the skip link's target. Default: `<main>`, else what follows the header. */
  'skip-to'?: string;
  /** Keeps the header at the top as one compact row. With `hide`, it leaves on the way down and returns on the way up. */
  sticky?: boolean | '' | 'hide';
  /** Lays the header over the top of the page, transparent until it is scrolled, focused or open. */
  overlay?: boolean | '';
}

function atPath(address: Address, currentPath: string | undefined): Address {
  if (!currentPath) return address;
  const [, path = '', search = ''] = /^([^?#]*)([^#]*)/.exec(currentPath) ?? [];
  return { ...address, path: localPath(path), search };
}

const SCROLLING: Chunk<typeof import('./scrolling.lazy.js')> = () => import('./scrolling.lazy.js');

/** Fetches the code that follows the page's scroll, only for a header that is sticky or an overlay. */
async function connectScrolling(connection: Connection): Promise<void> {
  const { runtime, shell, element, attributes, signal } = connection;
  // A router's copy of the page may have been taken while it was set.
  element.removeAttribute('data-stuck');
  const isWanted = atom(
    (get) => get(runtime.elements) && [attributes().sticky, attributes().overlay].some(isOn),
  );
  await whenTrue(shell.store, isWanted, signal);
  (await shell.chunks.load(SCROLLING, { canWait: true })).followScrolling(connection, unfolded);
}

/**
 * The site's header: logo, navigation, search, account links, language menu, currency button and banners.
 *
 * @slot logo - Replaces the wordmark, inside the link to the home page.
 * @slot announcement - A notice above the bar, in place of the config's `announcement`.
 * @slot tools - The page's own controls, such as a basket: after the account links, and in the bar on a phone.
 * @csspart header - The whole header.
 * @csspart announcement - The text of the config's announcement, with its background.
 * @csspart banner - The maintenance banner and the language banner.
 * @csspart logo - The link to the home page.
 * @csspart search - The search form.
 * @csspart navigation - The main navigation.
 * @csspart currency - The currency button.
 * @csspart account - The account links.
 * @csspart progress - The progress bar, during a navigation.
 * @fires bh-navigate
 */
export const header: Definition<HeaderProps, 'bh-header', HeaderAttributes> = {
  tag: 'bh-header',
  attributes: ['variant', 'maintenance', 'current-path', 'page-lang', 'skip-to', 'sticky', 'overlay'],
  rules: {
    variant: variantRule,
    maintenance: maintenanceRule,
    sticky: choiceRule(['hide', 'sticky', 'true', 'false']),
  },
  setsPageAttributes: true,
  css: css + navigationCss + toolsCss + overlayCss,
  inFirstScreen: true,
  view: HeaderView,
  container(source) {
    const { shell, get, site, attributes } = source;
    const address = atPath(get(shell.page.address), attributes['current-path']);
    return {
      site,
      address,
      simple: isSimple(attributes),
      loggedIn: site.own && get(shell.auth.loggedIn),
      firstName: site.brand.accountMenu && get(shell.auth.user)?.firstName,
      redirects: get(shell.config).auth?.login === 'redirect',
      currency: get(shell.currency.code),
      maintenance: maintenanceOf(attributes.maintenance) ?? get(shell.maintenance),
      untranslated: isUntranslated(site, address.path, attributes['page-lang'] || address.lang),
      announcement: announcementToShow(source),
      navigating: get(shell.progress.running),
      skipTo: attributes['skip-to']?.replace('#', '') || 'main',
      unfolded: isOn(attributes.sticky) ? get(unfolded) : undefined,
    };
  },
  actions,
  connect(connection) {
    reportUse(connection);
    connectMenus(connection);
    markFailedPictures(connection);
    connectLanguages(connection);
    followScope(connection);
    followSchedule(connection);
    void connectScrolling(connection);
  },
};
