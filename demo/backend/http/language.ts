import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { type Language, LANGUAGES, languageNamed } from '../../content/text.js';

function nearest(tag: string): Language | undefined {
  const [language, ...rest] = tag.toLowerCase().split('-');
  if (language !== 'zh') return LANGUAGES.find((id) => id.split('-')[0] === language);
  return !rest.includes('hans') && rest.some((part) => /^(hant|hk|tw|mo)$/.test(part)) ? 'zh-hk' : 'zh-cn';
}

/** The language that a call asks to be answered in. */
export const languageOf = (c: Context): Language =>
  languageNamed(
    accepts(c, {
      header: 'Accept-Language',
      supports: [...LANGUAGES],
      default: 'en',
      match: (ranges) =>
        ranges
          .filter(({ q }) => q > 0)
          .toSorted((a, b) => b.q - a.q)
          .map(({ type }) => nearest(type))
          .find(Boolean) ?? 'en',
    }),
  ) ?? 'en';
