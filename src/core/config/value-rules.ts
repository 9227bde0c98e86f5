import { baseUrlOf, httpUrl } from '../lib/urls.js';
import { matching, oneOfText, rule, type Rule } from './rules.js';

/** Any text, of which editors suggest the known ones. */
export type Suggested<Known> = Known | (string & {});

export const lowerCase = (text: string): string => text.toLowerCase();

export const textRule = matching('a text', /./);

export const booleanRule = rule('true or false', (value) => (typeof value === 'boolean' ? value : undefined));

export const textOrNumberRule: Rule = (value, path, warn) =>
  typeof value === 'number' ? value : textRule(value, path, warn);

export const choiceRule = (choices: readonly string[]): Rule =>
  rule(oneOfText(choices), (value) =>
    choices.find((choice) => typeof value === 'string' && choice === lowerCase(value.trim())),
  );

export const hostRule = matching('a host name such as example.com', /^\.?[\w-]+(\.[\w-]+)*$/, (name) =>
  lowerCase(name).replace(/^\./, ''),
);

/** A host name with any port. A pasted address of a home page counts too. */
export const hostAndPortRule = matching(
  'a host name with an optional port, such as example.com',
  /^(https?:\/\/)?[^\s/\\?#@*]+\/?$/,
  (text) => {
    const host = text.replace(/^https?:\/\/|^\.|\/$/g, '');
    const url = httpUrl(`http://${host}`);
    return url && url.hostname + (/:\d+$/.exec(host)?.[0] ?? '');
  },
);

const HTTP = /^[hH][tT][tT][pP][sS]?:/;

export const urlRule = matching('an http(s) URL', HTTP, (text) => httpUrl(text)?.href);

export const baseUrlRule = matching(
  'an http(s) URL of a site or folder, such as https://www.example.com',
  HTTP,
  baseUrlOf,
);

/** An http(s) URL, a path from the root, or a URL that starts with one of the `schemes`. */
const urlOrPath = (...schemes: string[]): Rule =>
  matching(
    'an http(s) URL or a path that starts with a slash',
    new RegExp([HTTP.source, '^/(?![/\\\\\\s])', ...schemes.map((scheme) => `^${scheme}`)].join('|')),
    (text) => (HTTP.test(text) ? httpUrl(text)?.href : text),
  );

export const pathOrUrlRule = urlOrPath();
export const linkRule = urlOrPath('mailto:', 'tel:');
export const imageRule = urlOrPath('data:image/');
