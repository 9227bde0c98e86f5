import { builtInLocale, type BuiltInLocale, type Locale } from './locales.js';

export type LoadTexts = () => Promise<{ texts: Record<string, string> }>;

const LOADERS: Record<BuiltInLocale, LoadTexts> = {
  en: () => import('./en/screens.lazy.js'),
  fr: () => import('./fr/screens.lazy.js'),
  'nl-be': () => import('./nl-be/screens.lazy.js'),
  'zh-cn': () => import('./zh-cn/screens.lazy.js'),
  'zh-hk': () => import('./zh-hk/screens.lazy.js'),
};

/** Each language's later texts are a chunk of their own, so that a visitor fetches one. */
export const textsOf = (locale: Locale): LoadTexts => LOADERS[builtInLocale(locale)];
