// A new copy must not change what a visitor is about to click.
import type { MenusConfig } from '../../core/config/menus.js';
import { resolveBrands } from '../../core/config/resolve-brands.js';
import { PART_KEYS, partOf } from '../../core/content/parts.lazy.js';
import { type ContentCopy, withContent, withNewerParts, withPart } from '../../core/foundation/content.js';
import { toJson } from '../../core/lib/values.js';
import { announcementOf } from '../../core/site/announcement.js';
import { accountMenuOf, footerOf, type Item, navigationOf, socialOf } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import type { Address } from '../../core/env/address.js';
import type { Connection, Runtime } from '../runtime/definition.js';

type Link = [label: string, href: string | undefined];

const linksIn = (items: Item[]): Link[] =>
  items.flatMap(({ label, href, children }): Link[] => [[label, href], ...linksIn(children)]);

function announcementLinks(site: Site): Link[] {
  const announcement = announcementOf(site);
  return announcement ? [[announcement.text, announcement.href]] : [];
}

/** Where each is drawn, and its links in their order there. The social links lie within the footer's. */
const MENUS: [key: keyof MenusConfig, selector: string, links: (site: Site, address: Address) => Link[]][] = [
  ['navigation', '[part=navigation]', (site, address) => linksIn(navigationOf(site, address))],
  ['accountMenu', '[part=account]', (site) => linksIn(accountMenuOf(site))],
  ['social', '[part=social]', (site) => linksIn(socialOf(site))],
  ['footer', '[part=links]', (site) => linksIn(footerOf(site))],
  ['announcement', '[name=announcement]', announcementLinks],
];

/** The mobile menu, and the navigation beneath the compact row. */
const OPEN = ':is(#menu:popover-open,[aria-expanded=true] ~ #menu)';

/** The menus of a tag that are open, or in which the focused link would turn into another. */
function menusInUse({ shell, root, site }: Connection, next: ContentCopy): string[] {
  const { store, givenConfig, page } = shell;
  const open = MENUS.filter(([, at]) => root.querySelector(`${at} details[open],${OPEN} ${at}`));
  const focused = root.activeElement;
  const name = focused?.querySelector('img')?.alt || focused?.textContent;
  const menu = MENUS.find(([, at]) => focused?.closest(at));
  const brand = resolveBrands(withContent(store.get(givenConfig), next)).get(site().brand.id);
  if (menu && brand) {
    const [key, , linksOf] = menu;
    const [before = [], after = []] = [site(), { ...site(), brand }].map((each) =>
      linksOf(each, store.get(page.address)),
    );
    // Nodes are reused by their position, so a change ahead of the link changes it too.
    const count = key === 'announcement' ? 1 : before.findLastIndex(([label]) => label === name) + 1;
    if (toJson(before.slice(0, count)) !== toJson(after.slice(0, count))) open.push(menu);
  }
  return open.map(([key]) => key);
}

/** The next copy, but for the menus in use, which stay as they are shown. It is the very same object if none is. */
export function exceptMenusInUse({ shell, elements }: Runtime, next: ContentCopy): ContentCopy {
  const { store, givenConfig, content, contentParts } = shell;
  const shown = withNewerParts(store.get(content), store.get(contentParts)) ?? { json: {}, fetchedAt: 0 };
  return store.get(elements).reduce((copy, element) => {
    const held = menusInUse(element, next);
    if (!held.length) return copy;
    const others = PART_KEYS.filter((key) => !held.includes(key));
    const part = partOf(store.get(givenConfig), shown, element.site().brand.id, others);
    return { ...copy, json: withPart(copy.json, part) };
  }, next);
}
