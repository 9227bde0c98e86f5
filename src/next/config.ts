import type { Config } from '../core/config/index.js';
import { offeredLocales } from '../core/site/languages.js';
import type { Site } from '../core/site/site.js';

/** TypeScript types an imported JSON file's texts as `string`, and never as the words that a key takes. */
type Widened<Value> = Value extends string
  ? string
  : Value extends (...given: never[]) => unknown
    ? Value
    : { [Key in keyof Value]: Widened<Value[Key]> };

/** A config, written in code or imported from a JSON file. */
export type GivenConfig = Config | Widened<Config>;

/** The server checks a config at its first use, whatever its type says. */
export const asConfig = (given: GivenConfig): Config => given as Config;

/** Whether `[locale]` may have this value. The shell knows more languages than a site offers. */
export const hasPagesIn = (locale: string, site: Pick<Site, 'brand' | 'locales'>, config: Config): boolean =>
  locale === config.locale || offeredLocales(site).includes(locale);
