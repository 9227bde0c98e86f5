import { IDENTITIES } from '../../themes/identities.js';
import { BASE_THEME, type Theme } from '../../themes/themes.js';
import { type Links, linksRule } from './links.js';
import { localeRule, type LocaleTag } from './locales.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import { keyed, list, matching, record, shape } from './rules.js';
import { baseUrlRule, hostRule, imageRule, lowerCase, type Suggested, textRule } from './value-rules.js';

export type BrandId = Suggested<keyof typeof IDENTITIES>;

export interface BrandConfig extends MenusConfig {
  /** The brand that this one starts from. A new brand id needs it. */
  extends?: BrandId;
  /** Where the brand's site lives. Default: the page's origin. */
  baseUrl?: string;
  /** Host names that show this brand and count as its own pages. */
  hosts?: string[];
  /** The name in the wordmark, the copyright and page titles. */
  name?: string;
  /** The URL of an image to show in place of the wordmark. */
  logo?: string;
  /** Token values, named as the `--bh-*` properties without that prefix. */
  theme?: Partial<Theme>;
  /** Links to replace for this brand alone. */
  links?: Links;
  /** The language whose paths have no prefix. */
  defaultLocale?: LocaleTag;
}

export const brandIdRule = matching('a brand id', /./, lowerCase);

const brandSettings = shape<BrandConfig>({
  extends: brandIdRule,
  baseUrl: baseUrlRule,
  hosts: list(hostRule),
  name: textRule,
  logo: imageRule,
  theme: keyed(Object.keys(BASE_THEME), () => matching('a CSS value', /^[^<>{};\\]+$/)),
  links: linksRule,
  ...MENU_RULES,
  defaultLocale: localeRule,
});

export const brandsRule = record('a brand id', lowerCase, () => brandSettings);
