import { anyObject, list, matching, rule, type Rule, shape } from '../config/rules.js';
import { httpUrl } from '../lib/urls.js';
import { attempt } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';

/** What a page says of itself. Every key is optional. */
export interface PageMeta {
  /** The page's name, which follows the brand's in the title. */
  title?: string;
  description?: string;
  keywords?: string | string[];
  /** The sharing image: a URL, or a path on the brand's site. */
  image?: string;
  /** The Open Graph type. Default: website. */
  type?: string;
  /** Asks robots neither to index the page nor to follow its links. */
  noIndex?: boolean;
  /** JSON-LD. */
  structuredData?: object | object[];
  /** The canonical path, with any query that belongs to it. Default: the page's path. */
  path?: string;
}

const text = rule('a text', (value) => (typeof value === 'string' ? value : undefined));
const oneOrList =
  (item: Rule): Rule =>
  (value, path, warn) =>
    (Array.isArray(value) ? list(item) : item)(value, path, warn);
const jsonObject: Rule = (value, path, warn) =>
  anyObject(value, path, warn) &&
  rule('an object that JSON can hold', () => attempt(() => JSON.stringify(value) && value))(
    value,
    path,
    warn,
  );

const meta = shape<PageMeta>({
  title: text,
  description: text,
  keywords: oneOrList(text),
  image: rule('an http(s) URL or a path', (value) =>
    typeof value === 'string' && /^\/(?![/\\\s])/.test(value) ? value : httpUrl(value)?.href,
  ),
  type: text,
  noIndex: rule('true or false', (value) => (typeof value === 'boolean' ? value : undefined)),
  structuredData: oneOrList(jsonObject),
  path: matching('a path that starts with a slash', /^\//),
});

/** The usable part of a page's meta. Each part that is left out gets a warning. */
export const checkMeta = (input: unknown, warn: Warn): PageMeta =>
  (meta(input, 'meta', warn) ?? {}) as PageMeta;
