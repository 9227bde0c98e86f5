import { texts as en } from './en/screens.lazy.js';
import { texts as fr } from './fr/screens.lazy.js';
import type { BuiltInLocale } from './locales.js';
import { texts as nlBe } from './nl-be/screens.lazy.js';
import { texts as zhCn } from './zh-cn/screens.lazy.js';
import { texts as zhHk } from './zh-hk/screens.lazy.js';

/** Every language at once, for the server and for tools. */
export const SCREEN_TEXTS: Record<BuiltInLocale, Record<string, string>> = {
  en,
  fr,
  'nl-be': nlBe,
  'zh-cn': zhCn,
  'zh-hk': zhHk,
};
