import { isRecord } from '../lib/values.js';
import { complaint } from './complaint.js';
import { LINKS, type LinkName } from './links.js';
import { list, oneOfText, rule, shape, withForm, type Rule } from './rules.js';
import { localTextRule, type LocalText } from './texts.js';
import { imageRule, linkRule, lowerCase } from './value-rules.js';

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
  /** The items under this one: two levels in `navigation`, one in `footer`. */
  children?: MenuItem[];
}

export type MenuItem = ItemName | MenuEntry;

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
}

export const MAX_MENU_ITEMS = 1000;

const NAMES = [...Object.keys(LINKS), 'cookieSettings'];

const nameRule = rule(oneOfText(NAMES), (value) =>
  NAMES.find((name) => typeof value === 'string' && lowerCase(name) === lowerCase(value.trim())),
);

const isComplete = ({ link, label, href, children }: MenuEntry): boolean =>
  !!link || (Object.values(label ?? '').some(Boolean) && !!(href ?? children?.length));

/** A list whose items may have that many levels of children. */
function itemsRule(levels: number): Rule {
  const entryRule = shape<MenuEntry>({
    link: nameRule,
    label: localTextRule,
    href: linkRule,
    icon: imageRule,
    children: levels ? itemsRule(levels - 1) : rule('no children at this depth', () => undefined),
  });
  return list(
    withForm(entryRule, (value, path, warn) => {
      if (!isRecord(value)) return nameRule(value, path, warn);
      const faults: string[] = [];
      const entry = entryRule(value, path, (fault) => faults.push(fault)) as MenuEntry;
      const complete = isComplete(entry);
      // Where a bad key left the entry incomplete, that key's warning names the cause.
      if (!complete && !faults.length)
        warn(complaint(path, value, 'a link, or a label with href or children'));
      faults.forEach(warn);
      return complete ? entry : undefined;
    }),
  );
}

const countItems = (items: unknown): number =>
  Array.isArray(items)
    ? items.reduce((sum: number, item?: MenuEntry) => sum + countItems(item?.children), items.length)
    : 0;

function menuRule(levels: number): Rule {
  const items = itemsRule(levels);
  return withForm(items, (value, path, warn) =>
    countItems(value) > MAX_MENU_ITEMS
      ? void warn(`Ignored ${path}: it has more than ${MAX_MENU_ITEMS} items.`)
      : items(value, path, warn),
  );
}

export const MENU_RULES: Record<keyof MenusConfig, Rule> = {
  navigation: menuRule(2),
  footer: menuRule(1),
  social: menuRule(0),
  accountMenu: menuRule(0),
};

export const menusOf = ({ navigation, footer, social, accountMenu }: MenusConfig): MenusConfig => ({
  navigation,
  footer,
  social,
  accountMenu,
});
