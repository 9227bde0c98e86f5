import { match } from '@formatjs/intl-localematcher';
import { LRUCache } from 'lru-cache';
import { attempt } from '../core/lib/values.js';
import type { Locale, Locales, MatchLanguages } from '../i18n/locales.js';
import { canonicalTag } from '../core/config/locales.js';

/** No browser sends more, and each tag costs a search. */
const MOST_TAGS = 20;

const CACHE_BYTES = 1024 * 1024;
const nearestTags = new LRUCache<string, string>({
  maxSize: CACHE_BYTES,
  max: 2000,
  sizeCalculation: (_, key) => key.length,
});

/** By CLDR's distances. The answers are kept, since a search takes far longer than the rest of a request. */
function nearestTag(tag: string, available: string[]): string {
  const key = `${tag} ${available.join()}`;
  const nearest = nearestTags.get(key) ?? attempt(() => match([tag], available, '')) ?? '';
  nearestTags.set(key, nearest);
  return nearest;
}

/** Norwegian has three codes. */
const languageOf = (tag: string): string => new Intl.Locale(tag).language.replace(/^n[bn]$/, 'no');

function localesByTag(offered: Locales): Map<string, Locale> {
  const byTag = new Map<string, Locale>();
  for (const [id, { tag }] of offered) {
    const key = canonicalTag(tag) ?? tag;
    if (!byTag.has(key)) byTag.set(key, id);
  }
  return byTag;
}

/**
 * The first of the visitor's languages that is offered, in its nearest variety. Failing that, one that CLDR says
 * their speakers read, such as French for Breton.
 */
export const matchLanguages: MatchLanguages = (tags, offered) => {
  if (!tags.length) return undefined;
  const byTag = localesByTag(offered);
  let related: Locale | undefined;
  for (const tag of tags.slice(0, MOST_TAGS).flatMap((each) => canonicalTag(each) ?? [])) {
    const nearest = byTag.has(tag) ? tag : nearestTag(tag, [...byTag.keys()]);
    if (nearest && languageOf(nearest) === languageOf(tag)) return byTag.get(nearest);
    related ??= byTag.get(nearest);
  }
  return related;
};
