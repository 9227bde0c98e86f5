import type { Locales } from '../../i18n/locales.js';
import { IDENTITIES } from '../../themes/identities.js';
import type { Theme } from '../../themes/themes.js';
import { type Links, linksRule } from './links.js';
import { localeRule, type LocaleTag } from './locales.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import { list, matching, record, shape, type Rule } from './rules.js';
import { themeRule, type SupportsCss } from './theme.js';
import {
  baseUrlRule,
  hostAndPortRule,
  imageRule,
  lowerCase,
  type Suggested,
  textRule,
} from './value-rules.js';

export type BrandId = Suggested<keyof typeof IDENTITIES>;

export interface BrandConfig extends MenusConfig {
  /** The brand that this one starts from. A new brand id needs it. */
  extends?: BrandId;
  /** Where the brand's site lives. Default: the page's origin. */
  baseUrl?: string;
  /** Host names, each with an optional port, that show this brand and count as its own pages. */
  hosts?: string[];
  /** The name in the wordmark, the copyright and page titles. */
  name?: string;
  /** An image to show in place of the wordmark: a URL, or a path under this brand's `baseUrl`. */
  logo?: string;
  /** Token values, named as the `--bh-*` properties without that prefix. */
  theme?: Partial<Theme>;
  /** Links to replace for this brand alone. */
  links?: Links;
  /** The language whose paths have no prefix. */
  defaultLocale?: LocaleTag;
  /** The locales that this brand's language menu and `hreflang` links offer. */
  languages?: LocaleTag[];
}

export const brandIdRule = matching('a brand id', /./, lowerCase);

export function brandsRule(locales: Locales, supports: SupportsCss): Rule {
  const settings = shape<BrandConfig>({
    extends: brandIdRule,
    baseUrl: baseUrlRule,
    hosts: list(hostAndPortRule),
    name: textRule,
    logo: imageRule,
    theme: themeRule(supports),
    links: linksRule,
    ...MENU_RULES,
    defaultLocale: localeRule(locales),
    languages: list(localeRule(locales)),
  });
  return record('a brand id', lowerCase, () => settings);
}
