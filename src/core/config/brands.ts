import { IDENTITIES } from '../../themes/identities.js';
import { BASE_THEME, lightColourOf, type Theme } from '../../themes/themes.js';
import { type Links, linksRule } from './links.js';
import { localeRule, type LocaleTag } from './locales.js';
import { MENU_RULES, type MenusConfig } from './menus.js';
import {
  baseUrlRule,
  hostAndPortRule,
  imageRule,
  keyed,
  list,
  lowerCase,
  matching,
  record,
  shape,
  type Suggested,
  textRule,
} from './rules.js';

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
  /** The same for a header that lies over the page, while it is transparent. */
  overlayLogo?: string;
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

// Asked as a condition, since the two-argument form closes an open bracket or quote that would swallow a style sheet.
const askBrowser = (property: string, value: string): boolean =>
  globalThis.CSS?.supports(`(${property}:${value}\n) and (top:0)`) ?? true;

function propertyOf(token: string): string {
  if (token.startsWith('font-')) return 'font-family';
  return token === 'max-width' ? token : 'color';
}

/** Adds what people leave out: a colour's `#`, and a width's unit. */
function complete(property: string, text: string): string {
  if (property === 'color') return text.replace(/^([\da-f]{3}){1,2}$/i, '#$&');
  return property === 'max-width' ? text.replace(/^[\d.]+$/, '$&px') : text;
}

const themeRule = keyed(Object.keys(BASE_THEME), (token) => {
  const property = propertyOf(token);
  // The value is written into a style sheet, whose declaration or element it must not end.
  return matching(
    `a value of the CSS property ${property}`,
    /^[^<>{};\\]+$/,
    (text, { supportsCss = askBrowser }) => {
      const value = complete(property, text);
      if (supportsCss(property, value)) return value;
      const light = lightColourOf(value);
      return !supportsCss('color', 'light-dark(red,red)') && supportsCss(property, light) ? light : undefined;
    },
  );
});

const brandRule = shape<BrandConfig>({
  extends: brandIdRule,
  baseUrl: baseUrlRule,
  hosts: list(hostAndPortRule),
  name: textRule,
  logo: imageRule,
  overlayLogo: imageRule,
  theme: themeRule,
  links: linksRule,
  ...MENU_RULES,
  defaultLocale: localeRule,
  languages: list(localeRule),
});

export const brandsRule = record(brandIdRule, () => brandRule);
