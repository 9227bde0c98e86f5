import type { BrandId, LocaleTag, Maintenance } from '../core/config/types.js';

export interface CommonAttributes {
  /** The brand's id, in any letter case. Default: the page's brand. */
  brand?: BrandId;
  /** The language; a tag such as `nl_BE` or `zh-TW` means the nearest one. Default: the page's. */
  locale?: LocaleTag;
  /** Where the brand's site lives. Default: the config's `baseUrl`, else the page's origin. */
  'base-url'?: string;
}

export interface HeaderAttributes extends CommonAttributes {
  /** `partial` shows a banner; `full` also puts a notice in place of account links and newsletter. */
  maintenance?: Maintenance;
  /** The path that decides the active item, `next` and the language links. Default: the address bar's. */
  'current-path'?: string;
  /** The language that the page is written in, for the language banner. Default: `<html lang>`. */
  'page-lang'?: string;
  /** The id or selector of the skip link's target. Default: `<main>`, else what follows the header. */
  'skip-to'?: string;
}

export interface PriceAttributes extends CommonAttributes {
  /** The amount, or the low estimate, such as `1200.5`. */
  amount?: string | number;
  /** The high estimate. */
  'amount-high'?: string | number;
  /** The code of the sale's currency, such as `GBP`. */
  currency?: string;
}

/** Each tag's attributes. The DOM and JSX types, the manifest and the reference all come from here. */
export interface TagAttributes {
  'bh-header': HeaderAttributes;
  'bh-footer': CommonAttributes;
  'bh-currency': CommonAttributes;
  'bh-price': PriceAttributes;
  'bh-consent': CommonAttributes;
  'bh-modal-host': CommonAttributes;
}
