import { type Language, LANGUAGES, LANGUAGE_TAGS } from '../content/text.js';

/** The language that a call asks for. The demo's pages and its shell send one of our own tags. */
export function languageOf({ headers }: Request): Language | undefined {
  const tag = headers.get('Accept-Language');
  return LANGUAGES.find((lang) => tag === lang || tag === LANGUAGE_TAGS[lang]);
}
