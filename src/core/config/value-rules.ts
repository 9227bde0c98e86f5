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

export const urlRule = rule('an http(s) URL', (value) => httpUrl(value)?.href);

export const baseUrlRule = rule('an http(s) URL such as https://www.example.com', baseUrlOf);

/** An http(s) URL, or else whatever the pattern takes. */
const urlOr = (pattern: RegExp): Rule =>
  rule('an http(s) URL or a path', (value) =>
    typeof value === 'string' && pattern.test(value) ? value : httpUrl(value)?.href,
  );

export const pathOrUrlRule = urlOr(/^\/(?![/\\\s])/);
export const linkRule = urlOr(/^(\/(?![/\\\s])|mailto:|tel:)/);
export const imageRule = urlOr(/^(\/(?![/\\\s])|data:image\/)/);
