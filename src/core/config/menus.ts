import { isRecord } from '../lib/values.js';
import { LINKS, type LinkName } from './links.js';
import { list, oneOfText, rule, shape, type Rule } from './rules.js';
import { localTextRule, type LocalText } from './texts.js';
import { linkRule } from './value-rules.js';

export interface MenuEntry {
  /** The named link to start from. */
  link?: LinkName;
  /** The text, or one for each locale. */
  label?: LocalText;
  /** A URL, or a path under the brand's base URL. */
  href?: string;
  /** The items under this one. */
  children?: MenuItem[];
}

export type MenuItem = LinkName | MenuEntry;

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

const linkName = rule(oneOfText(Object.keys(LINKS)), (value) =>
  Object.keys(LINKS).find((name) => name === value),
);
const item: Rule = (value, path, warn) => (isRecord(value) ? entry : linkName)(value, path, warn);
const items = list(item);
const entry = shape<MenuEntry>({ link: linkName, label: localTextRule, href: linkRule, children: items });

export const MENU_RULES: Record<keyof MenusConfig, Rule> = {
  navigation: items,
  footer: items,
  social: items,
  accountMenu: items,
};

export const menusOf = ({ navigation, footer, social, accountMenu }: MenusConfig): MenusConfig => ({
  navigation,
  footer,
  social,
  accountMenu,
});
