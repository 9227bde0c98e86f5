import { type Atom, atom } from 'jotai/vanilla';
import type { Env } from '../env/env.js';
import type { ContentCopy } from '../foundation/content.js';
import type { Foundation } from '../foundation/index.js';
import { attempt, isRecord } from '../lib/values.js';
import type { Config } from '../config/index.js';

/** Each file has a key of its own, since brands that share an origin may have different files. */
export const CONTENT_KEY = 'bh-shell:content:';

/** What a browser keeps of one content file. */
export interface StoredContent {
  /** When it was last asked for, whether or not an answer came. */
  askedAt?: number;
  copy?: ContentCopy;
  /** Where only this device's clock has dated the copy: the earliest that a server's may have shown. */
  notBefore?: number;
}

export function readStoredContent(env: Env, url: string): StoredContent {
  const stored = attempt(() => JSON.parse(env.storage().getItem(CONTENT_KEY + url) ?? '') as StoredContent);
  return {
    ...stored,
    copy: isRecord(stored?.copy?.json) && stored.copy.fetchedAt >= 0 ? stored.copy : undefined,
  };
}

export const contentUrlAt = ({ contentUrl }: Config, baseUrl: () => string): string | undefined =>
  contentUrl?.[0] === '/' ? baseUrl() + contentUrl : contentUrl;

/** The address of the page's content file. */
export const contentUrlOf = ({ givenConfig, page }: Foundation): Atom<string | undefined> =>
  atom((get) => contentUrlAt(get(givenConfig), () => get(page.site).baseUrl));
