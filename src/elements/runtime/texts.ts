import type { Chunk, LoadOptions } from '../../core/foundation/chunks.js';
import type { Shell } from '../../core/shell.js';
import { builtInLocale, type BuiltInLocale, type Locale } from '../../i18n/locales.js';

/** Each language is a chunk of its own, so that a visitor fetches one. */
const CATALOGUES: Record<BuiltInLocale, Chunk<{ texts: Record<string, string> }>> = {
  en: () => import('../../i18n/en/screens.lazy.js'),
  fr: () => import('../../i18n/fr/screens.lazy.js'),
  'nl-be': () => import('../../i18n/nl-be/screens.lazy.js'),
  'zh-cn': () => import('../../i18n/zh-cn/screens.lazy.js'),
  'zh-hk': () => import('../../i18n/zh-hk/screens.lazy.js'),
};

export const catalogueOf = (locale: Locale): Chunk<{ texts: Record<string, string> }> =>
  CATALOGUES[builtInLocale(locale)];

/** Apart from React's chunk, since the consent gate needs texts and no React. */
export const TRANSLATOR: Chunk<typeof import('../../i18n/screen-translator.lazy.js')> = () =>
  import('../../i18n/screen-translator.lazy.js');

/** Fetches what `translatorFor` needs for a locale. */
export const loadTexts = ({ chunks }: Shell, locale: Locale, options?: LoadOptions): Promise<unknown> =>
  Promise.all([chunks.load(catalogueOf(locale), options), chunks.load(TRANSLATOR, options)]);
