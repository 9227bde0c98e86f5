import type { Locale, Locales } from '../../i18n/locales.js';
import type { Translate } from '../../i18n/translate.js';
import type { Brand } from '../config/resolve-brands.js';

/** An element's attributes by name, unchecked. */
export type Attributes = Partial<Record<string, string>>;

/** The brand, language and address that a page, or one element on it, stands for. */
export interface Site {
  brand: Brand;
  locale: Locale;
  /** The locale's language tag. */
  tag: string;
  /** Every locale that the config knows. */
  locales: Locales;
  /** Has no closing slash. */
  baseUrl: string;
  /** False on a partner's page, where login cookies are not ours to touch. */
  own: boolean;
  t: Translate;
}
