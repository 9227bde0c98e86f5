import { isRecord } from '../lib/values.js';
import { type LinkName, LINKS } from './links.js';
import {
  choiceRule,
  imageRule,
  linkRule,
  list,
  requiring,
  rule,
  type Rule,
  shape,
  textRule,
  withSchema,
} from './rules.js';
import { hasText, type LocalText, localTextRule } from './texts.js';
import { type Announcement, announcementRule } from './announcement.js';

/** A named link, or the button that opens the cookie settings. */
export type ItemName = LinkName | 'cookieSettings';

export interface MenuEntry {
  /** The named link to start from. */
  link?: ItemName;
  /** The text, or one for each locale. */
  label?: LocalText;
  /** A URL, or a path under the brand's base URL. */
  href?: string;
  /** The URL or path of a small square image, shown before the text. */
  icon?: string;
  /** A second line, in a panel. */
  description?: LocalText;
  /** The URL or path of a picture. It makes a card in a panel, and a badge in the footer. */
  image?: string;
  /** Plain text with its line breaks, in a panel or the footer. Such an item has no other key. */
  text?: LocalText;
  /** The items under this one: two levels in `navigation`, one in `footer`. */
  children?: MenuItem[];
}

export type MenuItem = ItemName | MenuEntry;

export interface SearchScope {
  /** What travels as `scope`. */
  value: string;
  /** The text, or one for each locale. */
  label: LocalText;
}

export interface SearchConfig {
  /** A choice beside the field. The first is the default. */
  scopes?: SearchScope[];
}

/** These keys stand at the top of the config for every brand, or in one brand's settings. */
export interface MenusConfig {
  /** The header's main navigation. */
  navigation?: MenuItem[];
  /** The footer's columns. */
  footer?: MenuItem[];
  /** The footer's social links. */
  social?: MenuItem[];
  /** The menu of a visitor who is logged in. */
  accountMenu?: MenuItem[];
  /** The header's search. */
  search?: SearchConfig;
  /** A notice above the header's bar. In a brand, `null` means that it has none. */
  announcement?: Announcement | null;
}

const MAX_MENU_ITEMS = 1000;

const nameRule = choiceRule([...Object.keys(LINKS), 'cookieSettings']);

/** The keys that only some places can show. */
type Extra = 'description' | 'image' | 'text';

const IN_PANEL: Extra[] = ['description', 'image', 'text'];
const IN_FOOTER: Extra[] = ['image', 'text'];

function isComplete(entry: MenuEntry): boolean {
  const { link, label, href, image, text, children } = entry;
  if (text) return hasText(text) && Object.keys(entry).length === 1;
  return !!link || (hasText(label) && !!(href ?? image ?? children?.length));
}

/** A list of items, with the extras that its own level and each level below it may have. */
function itemsRule([extras = [], ...below]: Extra[][]): Rule {
  const ifShown = (key: Extra, shown: Rule): Rule =>
    extras.includes(key)
      ? shown
      : withSchema(
          shown,
          rule(`no ${key} at this place`, () => undefined),
        );
  const entryRule = requiring(
    'a link, a label with href or children, or a text alone',
    isComplete,
    shape<MenuEntry>({
      link: nameRule,
      label: localTextRule,
      href: linkRule,
      icon: imageRule,
      description: ifShown('description', localTextRule),
      image: ifShown('image', imageRule),
      text: ifShown('text', localTextRule),
      children: below.length ? itemsRule(below) : rule('no children at this depth', () => undefined),
    }),
  );
  return list(
    withSchema(entryRule, (value, ...rest) => (isRecord(value) ? entryRule : nameRule)(value, ...rest)),
  );
}

const countItems = (items: unknown): number =>
  Array.isArray(items)
    ? items.reduce((sum: number, item?: MenuEntry) => sum + countItems(item?.children), items.length)
    : 0;

function menuRule(levels: Extra[][]): Rule {
  const items = itemsRule(levels);
  return withSchema(items, (value, path, checker) => {
    const count = countItems(value);
    if (count > MAX_MENU_ITEMS)
      return void checker.report({ path, expected: `no more than ${MAX_MENU_ITEMS} items` });
    const usable = items(value, path, checker) as MenuItem[] | undefined;
    // One slip in every item must not take the menu away.
    return count && !usable?.length ? undefined : usable;
  });
}

const scopeRule = requiring<SearchScope>(
  'a value and a label',
  ({ value, label }) => value && hasText(label),
  shape<SearchScope>({ value: textRule, label: localTextRule }),
);

export const MENU_RULES: Record<keyof MenusConfig, Rule> = {
  navigation: menuRule([['description'], IN_PANEL, IN_PANEL]),
  footer: menuRule([IN_FOOTER, IN_FOOTER]),
  social: menuRule([[]]),
  accountMenu: menuRule([[]]),
  search: shape<SearchConfig>({ scopes: list(scopeRule) }),
  announcement: announcementRule,
};

export const menusOf = (config: MenusConfig): MenusConfig =>
  Object.fromEntries(Object.entries(config).filter(([key]) => key in MENU_RULES));
